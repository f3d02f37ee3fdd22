import { CUT_LINE } from "@crystal-tools/contract/internal";
import type { JsonValue } from "@crystal-tools/contract/runner";
import { REDACTED } from "./sensitive.ts";

/** A redactor leaves a shorter secret alone, but a PIN is no less a password. */
const SHORT_LENGTH = 5;

export interface Redactor {
  readonly json: (value: JsonValue) => JsonValue;
  /** Also drops what could be half of a secret at a cut. */
  readonly part: (text: string, cuts: { atStart: boolean; atEnd: boolean }) => { readonly text: string };
}

/** Hides passwords in a text. A result was cut before they were known, so half of one may stand beside a cut. */
export function textRedactor(redactor: Redactor, passwords: readonly string[]): (text: string) => string {
  const short = wholeWords(passwords.map((text) => text.trim()).filter((text) => text && text.length <= SHORT_LENGTH));
  return (text) =>
    text
      .split(CUT_LINE)
      .map((piece, index, { length }) => {
        const isCutLine = index % 2 === 1;
        if (isCutLine) return piece;
        const kept = redactor.part(piece, { atStart: index > 0, atEnd: index < length - 1 }).text;
        return short ? kept.replace(short, REDACTED) : kept;
      })
      .join("");
}

function wholeWords(texts: readonly string[]): RegExp | undefined {
  if (texts.length === 0) return undefined;
  const words = [...new Set(texts)].map((text) => RegExp.escape(text));
  return new RegExp(`(?<![a-zA-Z\\d])(?:${words.join("|")})(?![a-zA-Z\\d])`, "g");
}
