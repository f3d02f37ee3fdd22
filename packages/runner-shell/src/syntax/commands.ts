import { readConditional } from "./conditional.ts";
import { readArithmetic } from "./parts.ts";
import type { Scanner } from "./scanner.ts";
import { readRedirection, readSimpleCommand } from "./simple-command.ts";
import { type Command, emptyCommand, type Pipeline, plainText, type Script } from "./tree.ts";
import { readWord, requireWord, seesWord } from "./words.ts";

const reserved = (words: string): RegExp => new RegExp(`(?:${words})(?=[ \\t\\n;&|<>()]|$)`, "y");

const OPENER = reserved("\\{|if|while|until|for|select|case|function|\\[\\[");
const CLOSER = reserved("\\}|fi|done|esac");
/** The compound commands that are only a list of commands. */
const CLOSER_OF: Record<string, string> = { "(": ")", "{": "}", if: "fi", while: "done", until: "done" };
/** Words that only lead to the next command. Whether they come in a legal order is for the shell to say. */
const LEAD_IN = reserved("!|then|elif|else|do|time(?=[ \\t]+(?:[({]|(?:if|for|while|until|case)[ \\t]))");
const IN = reserved("in");
const ESAC = reserved("esac");
const CASE_ITEM_END = /;;&?|;&/y;
const EMPTY_PARENTHESES = /\([ \t]*\)/y;

/** Reads commands up to and including `closer`, or to the end of the text. */
export function readScript(scanner: Scanner, closer?: string): Script {
  const start = scanner.at;
  const script = readList(scanner);
  if (closer && scanner.done) scanner.failUnclosed(closer, start);
  if (closer ? !scanner.take(closer) : !scanner.done) scanner.fail("this closes nothing that is open");
  return script;
}

function readList(scanner: Scanner): Script {
  return scanner.nested(() => {
    const script: Pipeline[] = [];
    for (scanner.skipLines(); !endsList(scanner); scanner.skipLines()) {
      if (!scanner.take(/&&|\|\||;|&(?!>)/y) && !scanner.take(LEAD_IN)) script.push(readPipeline(scanner));
    }
    return script;
  });
}

function endsList(scanner: Scanner): boolean {
  return scanner.done || [")", CLOSER, CASE_ITEM_END].some((end) => scanner.sees(end));
}

function readPipeline(scanner: Scanner): Pipeline {
  const pipeline = [readCommand(scanner)];
  while (scanner.take(/\|(?!\|)&?/y)) {
    scanner.skipLines();
    pipeline.push(readCommand(scanner));
  }
  return pipeline;
}

function readCommand(scanner: Scanner): Command {
  const start = scanner.at;
  const command = emptyCommand();
  if (readCompound(scanner, command)) {
    do scanner.skipBlanks();
    while (readRedirection(scanner, command));
    return command;
  }

  readSimpleCommand(scanner, command);
  if (scanner.at === start) scanner.fail("a command is missing");
  if (command.words.length === 1 && scanner.sees(EMPTY_PARENTHESES)) readFunction(scanner, command, start);
  else if (scanner.sees("(")) scanner.fail("a ( in the middle of a command must be quoted");
  return command;
}

function readCompound(scanner: Scanner, command: Command): boolean {
  const start = scanner.at;
  const arithmetic = scanner.sees("((") ? readArithmetic(scanner) : undefined;
  if (arithmetic) {
    command.others.push([arithmetic]);
    return true;
  }

  const opener = scanner.take("(") ?? scanner.take(OPENER);
  const closer = CLOSER_OF[opener ?? ""];
  if (closer) addBody(command, readScript(scanner, closer));
  else if (opener === "for" || opener === "select") readLoop(scanner, command);
  else if (opener === "case") readCase(scanner, command, start);
  else if (opener === "[[") readConditional(scanner, command);
  else if (opener === "function") {
    command.words.push(requireWord(scanner, opener));
    readFunction(scanner, command, start);
  }
  return opener !== undefined;
}

function readLoop(scanner: Scanner, command: Command): void {
  scanner.skipBlanks();
  const start = scanner.at;
  const arithmetic = readArithmetic(scanner);
  if (arithmetic) command.others.push([arithmetic]);
  else {
    const name = plainText(requireWord(scanner, "for")) ?? scanner.fail("a loop's variable needs a fixed name", start);
    scanner.skipLines();
    if (!scanner.take(IN)) command.assignments.push({ name, value: [{ kind: "parameter", name: "*" }] });
    else {
      for (scanner.skipBlanks(); seesWord(scanner); scanner.skipBlanks()) {
        command.assignments.push({ name, value: readWord(scanner, "words") });
      }
    }
  }
  addBody(command, readScript(scanner, "done"));
}

function readCase(scanner: Scanner, command: Command, start: number): void {
  command.others.push(requireWord(scanner, "case"));
  scanner.skipLines();
  if (!scanner.take(IN)) scanner.fail("case takes one word and then in", start);

  for (scanner.skipLines(); !scanner.take(ESAC); scanner.skipLines()) {
    if (scanner.done) scanner.failUnclosed("esac", start);
    const patternStart = scanner.at;
    scanner.take("(");
    do {
      command.others.push(requireWord(scanner, "in, ;; or | in a case"));
      scanner.skipBlanks();
    } while (scanner.take("|"));
    scanner.close(")", patternStart);
    addBody(command, readList(scanner));
    scanner.take(CASE_ITEM_END);
  }
}

/** The rest of a definition, once the name has been read as the command's only word. */
function readFunction(scanner: Scanner, command: Command, start: number): void {
  command.defines = plainText(command.words.pop()) ?? scanner.fail("a function needs a fixed name", start);
  if (command.defines === "echo") scanner.reading.redefinesEcho = true;
  scanner.skipBlanks();
  scanner.take(EMPTY_PARENTHESES);
  scanner.skipLines();
  command.body.push([scanner.nested(() => readCommand(scanner))]);
}

function addBody(command: Command, script: Script): void {
  for (const pipeline of script) command.body.push(pipeline);
}
