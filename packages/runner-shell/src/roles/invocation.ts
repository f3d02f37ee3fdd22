import type { Analysis, Input } from "./analysis.ts";
import { type Argument, commandName, leadingPieces, type Piece, textOf, UNKNOWN } from "./argument.ts";
import { followAssignment, followBuiltin } from "./builtins.ts";
import { Source } from "./flow.ts";
import { INTERPRETERS, type Interpreter, UNKNOWN_INTERPRETER } from "./interpreters.ts";
import { lists, type Option, readOptions } from "./options.ts";
import { findProgramText } from "./program-text.ts";
import { FIND_ACTIONS, LAUNCHERS, WRAPPERS, type Wrapper } from "./wrappers.ts";

const MAX_WRAPPERS = 16;
const WRAPPER_BY_NAME = byName(WRAPPERS);
const INTERPRETER_BY_NAME = byName(INTERPRETERS);

export interface Invocation {
  readonly analysis: Analysis;
  readonly input: Input;
  /** Follows values through text that another shell will read. */
  readonly followShellText: (text: Argument, input: Source) => void;
  /** How many wrappers stand before this command. */
  readonly depth: number;
}

/** Gives each word of a simple command its role. */
export function followInvocation(words: readonly Argument[], invocation: Invocation): void {
  const { analysis, input, depth } = invocation;
  const [first, ...args] = words;
  if (!first) return;
  const name = commandName(first);
  analysis.use("name", depth > MAX_WRAPPERS ? [...words.flat(), fromInput(input)] : first, name);
  if (depth > MAX_WRAPPERS) return;

  const wrapper = lookUp(WRAPPER_BY_NAME, words);
  if (wrapper) return followWrapper(wrapper.entry, name, words.slice(wrapper.argsAt), invocation);

  useAsArguments(analysis, args, name);
  followBuiltin(analysis, name, args, input);
  const interpreter = lookUp(INTERPRETER_BY_NAME, words);
  if (interpreter) followInterpreter(interpreter.entry, name, words.slice(interpreter.argsAt), invocation);
  if (name === UNKNOWN) followInterpreter(UNKNOWN_INTERPRETER, "a command named by a variable", args, invocation);
  if (name === UNKNOWN || lists(LAUNCHERS, name)) followLauncher(args, invocation);
  if (name === "find") followFind(args, invocation);
}

function byName<Entry extends { readonly names: string }>(table: readonly Entry[]): ReadonlyMap<string, Entry> {
  return new Map(table.flatMap((entry) => entry.names.split(" ").map((name) => [name, entry])));
}

/** The entry for the command whose name is `words[at]`, and where its arguments start. */
function lookUp<Entry>(
  table: ReadonlyMap<string, Entry>,
  words: readonly Argument[],
  at = 0,
): { entry: Entry; argsAt: number } | undefined {
  const name = commandName(words[at]);
  const withSubcommand = table.get(`${name}:${textOf(words[at + 1])}`);
  const entry = withSubcommand ?? table.get(name);
  return entry && { entry, argsAt: at + (withSubcommand ? 2 : 1) };
}

function useAsArguments(analysis: Analysis, args: readonly Argument[], command: string): void {
  for (const argument of args) {
    analysis.use("argument", leadingPieces(argument), command);
    const unquoted = argument.filter(({ splits }) => splits);
    analysis.use("fields", unquoted, command);
    if (textOf(argument) === "--") return;
  }
}

/** Tells whether the interpreter was given program text. */
function followInterpreter(
  interpreter: Interpreter,
  name: string,
  args: readonly Argument[],
  { analysis, input, followShellText }: Invocation,
): boolean {
  const { texts, others, readsStdin, positional = [] } = findProgramText(interpreter, args);
  analysis.use("program", [...texts.flat(), ...others.flat(), ...(readsStdin ? [fromInput(input)] : [])], name);
  if (interpreter.shell) {
    analysis.setPositional(positional);
    for (const text of texts) followShellText(text, input.source);
    if (readsStdin && input.text) followShellText(input.text, new Source());
  }
  return texts.length > 0 || (readsStdin && interpreter.shell === true);
}

function followWrapper(wrapper: Wrapper, name: string, args: readonly Argument[], invocation: Invocation): void {
  const { analysis, input, followShellText, depth } = invocation;
  const rules = { ...wrapper, valued: [wrapper.valued, wrapper.program].filter(Boolean).join(" ") };
  const { options, operands } = readOptions(args, rules);
  // `flock FILE -c TEXT` and `docker exec NAME -- COMMAND` go on with options after their own operand.
  const later = readOptions(operands.slice(wrapper.skips ?? 0), rules);
  const allOptions = [...options, ...later.options];
  const has = (list?: string): boolean => allOptions.some((option) => lists(list, option.name));

  let start = name === "env" && textOf(later.operands[0]) === "-" ? 1 : 0;
  while (wrapper.assigns && followAssignment(analysis, later.operands[start] ?? [], name)) start++;
  const command = has(wrapper.inert) ? [] : later.operands.slice(start);
  const inner = new Set(command);
  const own = args.filter((argument) => !inner.has(argument));
  useAsArguments(analysis, own, name);

  for (const { name: option, value } of allOptions) {
    if (!value || !lists(wrapper.program, option)) continue;
    analysis.use("program", value, name);
    followShellText([...value, ...command.flatMap((word) => [{ text: ' "' }, ...word, { text: '"' }])], input.source);
    return useAsArguments(analysis, command, name);
  }
  const next = { ...invocation, depth: depth + 1 };
  if (name === "xargs") followInvocation(fedBy(input, command, options), { ...next, input: { source: new Source() } });
  else followInvocation(command.length === 0 && has(wrapper.shellSwitch) ? [[{ text: "sh" }]] : command, next);
}

/** The command that `xargs` runs: its input goes wherever the replacement string stands, or else at the end. */
function fedBy(input: Input, command: readonly Argument[], options: readonly Option[]): readonly Argument[] {
  const replace = options.find(({ name }) => lists("-I -J -i --replace", name));
  const items = { ...fromInput(input), splits: true };
  if (!replace) return command.length === 0 ? [] : [...command, [items]];
  const mark = textOf(replace.value) || "{}";
  return command.map((word) => (textOf(word).includes(mark) ? [...word, items] : word));
}

/** An image or a container may share an interpreter's name, so the search goes on until one has program text. */
function followLauncher(args: readonly Argument[], invocation: Invocation): void {
  let tries = MAX_WRAPPERS;
  for (const [index, argument] of args.entries()) {
    const found = lookUp(INTERPRETER_BY_NAME, args, index);
    if (!found) continue;
    if (followInterpreter(found.entry, commandName(argument), args.slice(found.argsAt), invocation)) return;
    if (--tries === 0) return invocation.analysis.use("program", args.flat(), commandName(argument));
  }
}

function followFind(args: readonly Argument[], invocation: Invocation): void {
  const commands: Argument[][] = [];
  let open: Argument[] | undefined;
  for (const argument of args) {
    const text = textOf(argument);
    if (open && lists("; +", text)) open = undefined;
    else if (open) open.push(argument);
    else if (lists(FIND_ACTIONS, text)) {
      open = [];
      commands.push(open);
    }
  }
  const next = { ...invocation, input: { source: invocation.input.source }, depth: invocation.depth + 1 };
  for (const command of commands) followInvocation(command, next);
}

function fromInput({ source }: Input): Piece {
  return { text: UNKNOWN, source };
}
