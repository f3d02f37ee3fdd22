import { parseArgs } from "node:util";
import { didYouMean } from "@crystal-tools/manifest";
import { UsageError } from "../errors.ts";
import type { Format } from "../output/output.ts";
import { either } from "../output/wording.ts";
import { type Command, type Invocation, synopsis } from "./command.ts";
import { GLOBAL_OPTIONS, OPTIONS, type Options, optionNamed } from "./options.ts";

export type Request =
  | ({ readonly kind: "run"; readonly command: Command } & Pick<Invocation, "operands" | "afterDashes" | "options">)
  | { readonly kind: "help"; readonly command: Command | undefined }
  | { readonly kind: "version" };

interface Flag {
  readonly name: string;
  readonly rawName: string;
  readonly value: string | undefined;
  readonly inlineValue: boolean | undefined;
}

/** Found apart from the rest, so that a mistake elsewhere on the line is still reported in this format. */
export function requestedFormat(argv: readonly string[]): Format {
  const given = split(argv).flags.findLast((flag) => flag.name === "format")?.value;
  return OPTIONS.format.choices.find((format) => format === given) ?? "table";
}

export function parseCommandLine(argv: readonly string[], commands: readonly Command[]): Request {
  const { flags, words, afterDashes } = split(argv);
  const has = (name: string): boolean => flags.some((flag) => flag.name === name);
  if (has("version")) return { kind: "version" };

  const [name, ...operands] = words[0] === "help" ? words.slice(1) : words;
  const command = commands.find((candidate) => candidate.name === name);
  if (name !== undefined && !command) {
    // The value of a mistyped option is easily taken for the command.
    for (const flag of flags) if (!optionNamed(flag.name)) throw unknownOption(flag, undefined);
    const names = commands.map((known) => known.name);
    throw new UsageError(`There is no command "${name}".${didYouMean(name, names)}`, helpHint(undefined));
  }
  if (has("help") || words[0] === "help") return { kind: "help", command };

  const options = readOptions(flags, command);
  if (!command) return { kind: "help", command };
  checkOperands(operands, command);
  return { kind: "run", command, operands, afterDashes, options };
}

function split(argv: readonly string[]): { flags: Flag[]; words: string[]; afterDashes: number | undefined } {
  const options = Object.fromEntries(
    Object.entries(OPTIONS).map(([name, option]) => [
      name,
      { type: "value" in option ? "string" : "boolean", ...("short" in option && { short: option.short }) } as const,
    ]),
  );
  // Not strict, because the messages below can name the nearest match.
  const { tokens, positionals } = parseArgs({ args: [...argv], options, strict: false, tokens: true });
  const dashes = tokens.find((token) => token.kind === "option-terminator");
  const afterDashes = dashes && argv.length - dashes.index - 1;
  return { flags: tokens.filter((token) => token.kind === "option"), words: positionals, afterDashes };
}

function readOptions(flags: readonly Flag[], command: Command | undefined): Options {
  const options: Record<string, true | string | string[]> = {};
  for (const flag of flags) {
    const { name, rawName, value } = flag;
    const option = optionNamed(name);
    if (!option || !optionsOf(command).includes(name)) throw unknownOption(flag, command);
    if (!option.value) {
      if (value !== undefined) throw new UsageError(`${rawName} takes no value.`, helpHint(command));
      options[name] = true;
      continue;
    }
    if (!value || (!flag.inlineValue && value.startsWith("--"))) {
      const wanted = option.choices ? either(option.choices) : option.value;
      throw new UsageError(`${rawName} needs a value: ${wanted}.`, helpHint(command));
    }
    checkChoice(rawName, value, option.choices);
    const earlier = options[name];
    options[name] = option.repeats ? [...(Array.isArray(earlier) ? earlier : []), value] : value;
  }
  return options;
}

function checkOperands(words: readonly string[], command: Command): void {
  const { operands = [] } = command;
  const usage = `Usage: crystal-tools ${synopsis(command)}`;
  for (const [index, word] of words.entries()) {
    const operand = operands[index] ?? operands.find(({ repeats }) => repeats);
    if (!operand) throw new UsageError(`${command.name} does not expect "${word}".`, usage);
    checkChoice(`The ${operand.name.toLowerCase()}`, word, operand.choices);
  }
  const missing = operands[words.length];
  if (missing && !missing.optional) {
    throw new UsageError(`${command.name} needs ${missing.choices ? either(missing.choices) : missing.name}.`, usage);
  }
}

function checkChoice(subject: string, word: string, choices: readonly string[] | undefined): void {
  if (!choices || choices.includes(word)) return;
  // What follows an `=` may be a secret, as in `secrets NAME=value`.
  const shown = word.replace(/=.*/s, "=...");
  throw new UsageError(`${subject} must be ${either(choices)}, not "${shown}".${didYouMean(word, choices)}`);
}

function unknownOption({ name, rawName }: Flag, command: Command | undefined): UsageError {
  const known = optionsOf(command).map((option) => `--${option}`);
  const message = `${command?.name ?? "crystal-tools"} has no option ${rawName}.`;
  return new UsageError(message + (optionNamed(name) ? "" : didYouMean(rawName, known)), helpHint(command));
}

function optionsOf(command: Command | undefined): readonly string[] {
  return [...(command?.options ?? []), ...GLOBAL_OPTIONS];
}

function helpHint(command: Command | undefined): string {
  return `See crystal-tools ${command ? `${command.name} ` : ""}--help`;
}
