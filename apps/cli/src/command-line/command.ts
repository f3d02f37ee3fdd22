import type { ExitCode } from "../exit.ts";
import type { Output } from "../output/output.ts";
import type { Completer, OptionName, Options } from "./options.ts";

export interface Operand {
  readonly name: string;
  readonly optional?: boolean;
  /** Takes every word that is left. */
  readonly repeats?: boolean;
  readonly choices?: readonly string[];
  readonly completes?: Completer;
}

/** All that parsing, help and completion know of a command. */
export interface Command {
  readonly name: string;
  /** Its heading in the list of commands. */
  readonly group: string;
  /** At most 56 characters, to fit one line of that list. */
  readonly summary: string;
  /** A paragraph for its own help. */
  readonly details?: string;
  readonly operands?: readonly Operand[];
  /** Besides the global ones. */
  readonly options?: readonly OptionName[];
  /** Each without the program's name. */
  readonly examples: readonly [string, ...string[]];
  /** Imports its module, so that no command pays for another. The process ends once `run` settles. */
  load(): Promise<Runnable>;
}

export interface Runnable {
  /** A command that gives no status has succeeded. */
  run(invocation: Invocation): Promise<ExitCode | void>;
}

export interface Invocation {
  /** Their number and their choices have been checked. */
  readonly operands: readonly string[];
  /** How many of them came after `--`, if it was given. */
  readonly afterDashes?: number;
  readonly options: Options;
  readonly out: Output;
  /** Every command of the program. */
  readonly commands: readonly Command[];
}

export function group(heading: string, commands: readonly Omit<Command, "group">[]): Command[] {
  return commands.map((command) => ({ ...command, group: heading }));
}

/** Such as `call NAME [key=value...]`. */
export function synopsis({ name, operands = [] }: Command): string {
  const words = operands.map((operand) => {
    const word = `${operand.choices?.join("|") ?? operand.name}${operand.repeats ? "..." : ""}`;
    return operand.optional ? `[${word}]` : word;
  });
  return [name, ...words].join(" ");
}
