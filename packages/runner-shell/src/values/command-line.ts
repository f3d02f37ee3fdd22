import { whyUnpassable } from "@crystal-tools/process";
import type { Binding } from "./bind.ts";

/** True in a shell whose `echo` prints a backslash as it is. Dash's, and that of macOS's `sh`, read escapes. */
const ECHO_IS_LITERAL = String.raw`[ "$(echo '\\')" = '\\' ]`;

export interface CommandLine {
  /** The author's text and references. It holds no character of any value. */
  readonly script: string;
  readonly env: Readonly<Record<string, string>>;
}

export function writeCommandLine(
  segments: readonly string[],
  bindings: readonly Binding[],
): CommandLine | { readonly error: string } {
  const variables = new Variables();
  let script = segments[0] ?? "";
  for (const [index, binding] of bindings.entries()) {
    script += referenceTo(binding, variables) + (segments[index + 1] ?? "");
    const why = variables.fault;
    if (why) return { error: `"${binding.name}" ${why}.` };
  }
  script = variables.prelude() + script;

  const why = whyUnpassable([script], variables.env);
  if (!why) return { script, env: variables.env };
  const names = [...new Set(bindings.map(({ name }) => `"${name}"`))].join(", ");
  return { error: `The command${names && ` with ${names}`} ${why}.` };
}

function referenceTo({ place, words, echoed = false }: Binding, variables: Variables): string {
  if (place === "comment") return "";
  // Unquoted and empty, it gives no word, yet still keeps the text on its two sides apart.
  if (words.length === 0) return variables.reference("", false);
  const references = words.map((word) => variables.reference(word, echoed));
  if (place === "text" || place === "arithmetic") return references.join("");
  return references.map((reference) => `"${reference}"`).join(" ");
}

/** The variables of one call. A text that is used twice is exported once. */
class Variables {
  readonly env: Record<string, string> = {};
  /** Why some text cannot be given to a process. */
  fault: string | undefined;
  readonly #names = new Map<string, string>();
  readonly #forEcho = new Set<string>();

  reference(text: string, echoed: boolean): string {
    const name = this.#export(text);
    if (!echoed || !text.includes("\\")) return `\${${name}}`;
    this.#forEcho.add(name);
    return `\${${name}_ECHO}`;
  }

  /** Gives `echo` the form of each text that it prints unchanged. It shares the first line, to keep line numbers. */
  prelude(): string {
    if (this.#forEcho.size === 0) return "";
    const names = [...this.#forEcho];
    const escaped = names.map(
      (name) => `${name}_ECHO=$${this.#export(this.env[name]?.replaceAll("\\", "\\\\") ?? "")}`,
    );
    const literal = names.map((name) => `${name}_ECHO=$${name}`);
    return `if ${ECHO_IS_LITERAL}; then ${literal.join(" ")}; else ${escaped.join(" ")}; fi; `;
  }

  #export(text: string): string {
    const known = this.#names.get(text);
    if (known) return known;
    const name = `CRYSTAL_VALUE_${this.#names.size + 1}`;
    this.#names.set(text, name);
    this.env[name] = text;
    this.fault ??= whyUnpassable([], { [name]: text });
    return name;
  }
}
