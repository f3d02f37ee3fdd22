import { parseShell } from "../syntax/parse.ts";
import { type Command, HOLE, type Script, type Word } from "../syntax/tree.ts";
import { Analysis, type Input, pour } from "./analysis.ts";
import { type Argument, commandName, type Piece, textOf, UNKNOWN } from "./argument.ts";
import { followAttributes } from "./builtins.ts";
import { type Expansion, expand } from "./expand.ts";
import { type Exposure, type Origin, Source, trace } from "./flow.ts";
import { followInvocation } from "./invocation.ts";
import { lists } from "./options.ts";

const MAX_NESTED_SHELLS = 4;
const PRINTS_ARGUMENTS = "echo printf";
const PRINTS_INPUT = "cat tee head tail tr sort uniq cut sed";
const IGNORES_INPUT = "echo printf which type command cd pwd dirname basename realpath readlink mktemp date uname id";

interface Walk extends Pick<Expansion, "analysis" | "fill"> {
  /** How many shells stand around this text. */
  readonly depth: number;
}

/**
 * Finds the role of every value in one call. The roles depend on the values: an absent one moves the next word up,
 * and one that is `-c` turns the next into program text.
 */
export function findExposures(
  script: Script,
  holes: readonly (readonly Origin[])[],
  stdin: readonly (Origin | string)[],
): Exposure[] {
  const analysis = new Analysis();
  const pieceOf = (origin: Origin): Piece => ({ text: origin.text, source: new Source(origin) });
  const input = inputOf(stdin.map((item) => (typeof item === "string" ? { text: item } : pieceOf(item))));
  const walk = { analysis, fill: (index: number) => holes[index]?.map(pieceOf) ?? [], depth: 0 };
  followScript(script, script.length === 1 ? input : { source: input.source }, walk);
  return trace(analysis.uses);
}

function inputOf(text: Argument): Input {
  const source = new Source();
  pour(source, "copied", text);
  return { source, text };
}

function followScript(script: Script, input: Input, walk: Walk): Source {
  const output = new Source();
  for (const pipeline of script) {
    let piped = input;
    for (const command of pipeline) piped = { source: followCommand(command, piped, walk) };
    output.take("copied", piped.source);
  }
  return output;
}

/** Gives the command's output. */
function followCommand(command: Command, piped: Input, walk: Walk): Source {
  const { analysis } = walk;
  const expansion = { ...walk, followScript: (script: Script) => followScript(script, { source: piped.source }, walk) };
  const expandAll = (words: readonly Word[]): Argument[] => words.flatMap((word) => expand(word, expansion));

  // These reach no program, but a substitution or arithmetic in them still runs.
  expandAll(command.others);
  for (const { name, value } of command.assignments) {
    for (const argument of expandAll([value])) analysis.assign(name, argument);
  }
  const input = command.inputs.length === 0 ? piped : inputOf(expandAll(command.inputs).flat());
  if (input !== piped && command.inputsBesideStdin) input.source.take("copied", piped.source);

  if (command.defines !== undefined) {
    const stdin = new Source();
    analysis.functions.set(command.defines, {
      input: stdin,
      output: followScript(command.body, { source: stdin }, walk),
    });
    return new Source();
  }
  const words = expandAll(command.words);
  if (words.length === 0) return followScript(command.body, { source: input.source }, walk);

  const output = outputOf(words, input);
  const called = analysis.functions.get(textOf(words[0]));
  if (called) {
    analysis.setPositional(words.slice(1));
    called.input.take("copied", input.source);
    output.take("copied", called.output);
  }
  const assigned = command.assignments.map(({ name }) => name);
  followAttributes(analysis, words, assigned);
  const followShellText = (text: Argument, stdin: Source): void => followNested(text, stdin, walk);
  followInvocation(words, { analysis, input, followShellText, depth: 0 });
  return output;
}

function outputOf(words: readonly Argument[], input: Input): Source {
  const name = commandName(words[0]);
  const output = new Source();
  pour(output, lists(PRINTS_ARGUMENTS, name) ? "copied" : "derived", words.flat());
  if (!lists(IGNORES_INPUT, name)) output.take(lists(PRINTS_INPUT, name) ? "copied" : "derived", input.source);
  return output;
}

/**
 * The text's values are program text already. Reading it finds what is worse: a value as a command's name, and one
 * that comes in by `$1`, a variable or stdin.
 */
function followNested(text: Argument, stdin: Source, { analysis, depth }: Walk): void {
  const unread = [...text, { text: UNKNOWN, source: stdin }];
  if (depth === MAX_NESTED_SHELLS) return analysis.use("name", unread, "sh");

  const parsed = parseShell(text.map((piece) => (piece.source ? HOLE : piece.text)).join(""));
  if ("error" in parsed) return analysis.use("program", unread, "sh");
  // Only a placeholder's own text is known to stand at its place. Anything else may be whole commands.
  const holes = text.flatMap((piece) => {
    if (!piece.source) return [];
    return [piece.source.origin ? piece : { text: UNKNOWN, source: new Source() }];
  });
  const fill = (index: number): Piece[] => holes.slice(index, index + 1).filter((piece) => piece.text !== "");
  followScript(parsed.script, { source: stdin }, { analysis, fill, depth: depth + 1 });
}
