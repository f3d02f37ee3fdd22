import { type Argument, leadingPieces } from "./argument.ts";
import { type Link, type Role, Source, type Use } from "./flow.ts";

/** What a command reads on stdin. `text` is known for a here-document given to that very command. */
export interface Input {
  readonly source: Source;
  readonly text?: Argument;
}

/**
 * What one walk through a command has found. Order is ignored: a variable holds all that is ever assigned to it,
 * in any shell, so a doubt raises the call.
 */
export class Analysis {
  readonly uses: Use[] = [];
  /** Each function's stdin and stdout. */
  readonly functions: Map<string, { readonly input: Source; readonly output: Source }> = new Map();
  readonly #variables = new Map<string, Source>();

  variable(name: string): Source {
    const source = this.#variables.get(name) ?? new Source();
    this.#variables.set(name, source);
    return source;
  }

  assign(name: string, value: Argument): void {
    const variable = this.variable(name);
    pour(variable, "copied", value);
    pour(variable, "start", leadingPieces(value));
  }

  setPositional(args: readonly Argument[]): void {
    for (const [index, argument] of args.entries()) {
      for (const name of ["*", String(index + 1)]) pour(this.variable(name), "copied", argument);
    }
  }

  use(role: Role, argument: Argument, command: string): void {
    for (const { source } of argument) if (source) this.uses.push({ role, source, command });
  }
}

/** Links every source in the argument to `into`. */
export function pour(into: Source, link: Link, argument: Argument): void {
  for (const { source } of argument) if (source) into.take(link, source);
}
