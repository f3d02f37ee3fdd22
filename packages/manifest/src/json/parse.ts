import type { JsonValue } from "@crystal-tools/contract/runner";
import { describeValue, exactInteger, setOwn } from "@crystal-tools/schema";
import { printParseErrorCode, visit } from "jsonc-parser";
import { MAX_DEPTH } from "../limits.ts";
import { recordKey } from "./key-order.ts";

export interface JsonFault {
  readonly code: "syntax" | "duplicate-key" | "too-deep";
  readonly message: string;
  readonly offset: number;
}

export interface ParseOptions {
  /** An integer beyond 2^53 keeps its digits. */
  readonly exactIntegers?: boolean;
}

const ADVICE: Readonly<Record<string, string>> = {
  InvalidSymbol: "Put text and keys in straight double quotes; bare words are only true, false and null.",
  PropertyNameExpected: "A key in double quotes belongs here.",
  ValueExpected: "A value belongs here.",
  ColonExpected: "Put a colon after the key.",
  CommaExpected: "Put a comma before it.",
  CloseBraceExpected: "Close the object with }.",
  CloseBracketExpected: "Close the array with ].",
  EndOfFileExpected: "The document has already ended; check the brackets above.",
  UnexpectedEndOfComment: "Close the comment with */.",
  UnexpectedEndOfString: "Close the string on its own line; write a line break as \\n.",
  InvalidEscapeCharacter: "Write a backslash as \\\\.",
  InvalidUnicode: "Follow \\u with four hex digits, or write a backslash as \\\\.",
  InvalidCharacter: "Write a tab as \\t, and other control characters as \\u escapes.",
};

/** Parses JSON that may have comments and trailing commas. Stops at the first fault, since later ones echo it. */
export function parseJsonc(
  text: string,
  { exactIntegers = false }: ParseOptions = {},
): { value: JsonValue } | { fault: JsonFault } {
  if (text.trim() === "") {
    return { fault: { code: "syntax", message: "The file is empty. Start it with {}.", offset: 0 } };
  }
  const top: JsonValue[] = [];
  const open: (JsonValue[] | Record<string, JsonValue>)[] = [];
  let key = "";
  let fault: JsonFault | undefined;

  // The parser recurses and offers no other way to stop it.
  function stop(found: JsonFault): never {
    fault = found;
    throw new Error(found.message);
  }
  function add(value: JsonValue): void {
    const parent = open.at(-1) ?? top;
    if (Array.isArray(parent)) return void parent.push(value);
    recordKey(parent, key);
    setOwn(parent, key, value);
  }
  function begin(container: (typeof open)[number], offset: number): void {
    add(container);
    if (open.push(container) <= MAX_DEPTH) return;
    stop({ code: "too-deep", message: `Objects and arrays nest deeper than the limit of ${MAX_DEPTH}.`, offset });
  }

  try {
    visit(
      text,
      {
        onObjectBegin: (offset) => begin({}, offset),
        onArrayBegin: (offset) => begin([], offset),
        onObjectEnd: () => void open.pop(),
        onArrayEnd: () => void open.pop(),
        onLiteralValue(value: JsonValue, offset, length) {
          const isRounded = exactIntegers && typeof value === "number" && !Number.isSafeInteger(value);
          const written = isRounded ? text.slice(offset, offset + length) : "";
          add(/^-?\d+$/.test(written) ? exactInteger(written) : value);
        },
        onObjectProperty(name, offset) {
          key = name;
          if (!Object.hasOwn(open.at(-1) ?? top, name)) return;
          stop({ code: "duplicate-key", message: `The key ${describeValue(name)} appears twice. Keep one.`, offset });
        },
        onError(error, offset, length) {
          const found = length === 0 ? "the end of the file" : describeValue(text.slice(offset, offset + length));
          const advice = ADVICE[printParseErrorCode(error)] ?? "Correct or remove it.";
          stop({ code: "syntax", message: `Not valid JSON at ${found}. ${advice}`, offset });
        },
      },
      { allowTrailingComma: true },
    );
  } catch (error) {
    if (fault === undefined) throw error;
    return { fault };
  }
  return { value: top[0] ?? null };
}
