import { TomlError } from "smol-toml";
import { MAX_DEPTH } from "../../limits.ts";
import type { Position } from "../../text/position.ts";

export interface TomlFault {
  readonly code: string;
  readonly message: string;
  readonly line?: number;
  readonly column?: number;
}

export const TOO_DEEP: string = `Tables and arrays nest more than ${MAX_DEPTH} deep. Flatten them.`;

type Hints = readonly (readonly [RegExp, string])[];

/** For what comes with text that is copied from a page, by the text at the fault. */
const PASTE_HINTS: Hints = [
  [/^```/, " Remove the lines of the Markdown fence."],
  [/^[\u00a0\u2000-\u200d\u202f\u3000\ufeff]/, " There is a no-break or invisible space here. Type a plain one."],
];

/** By smol-toml's own words. */
const REASON_HINTS: Hints = [
  [/escape/, " In \"double quotes\", write a backslash as \\\\; in 'single quotes' it needs no escape."],
  [/redefine/, " Give each key once, and start each tool with [[tools]]."],
  [/invalid value|leading zero|numeric/, ' Text goes in straight "quotes", and true and false in lower case.'],
  [/control characters .* strings|unfinished string/, ' Close the string, or use """ for one of several lines.'],
  [/end-of-line/, ' A " inside "double quotes" is written \\".'],
];

export function syntaxFault(error: unknown, source: string): TomlFault {
  const position: Partial<Position> = error instanceof TomlError ? { line: error.line, column: error.column } : {};
  // The rest of the message quotes the file, which may hold secrets.
  const [firstLine = ""] = (error instanceof Error ? error.message : String(error)).split("\n", 1);
  if (/excessively nested/.test(firstLine)) return { code: "too-deep", message: TOO_DEEP, ...position };

  const reason = firstLine.replace("Invalid TOML document: ", "");
  const { line = 1, column = 1 } = position;
  const written = source.split("\n", line).at(-1) ?? "";
  const hint = hintFor(written.slice(column - 1), PASTE_HINTS) ?? hintFor(reason, REASON_HINTS) ?? "";
  return { code: "syntax", message: `This is not valid TOML: ${reason}.${hint}`, ...position };
}

function hintFor(text: string, hints: Hints): string | undefined {
  return hints.find(([pattern]) => pattern.test(text))?.[1];
}
