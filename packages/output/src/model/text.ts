import { STDERR_LABEL } from "../bound/bound-output.ts";
import { withoutEscapes } from "../escapes.ts";

/**
 * Control characters, and what a byte that is not UTF-8 was decoded to. White space is text, and so is the backspace
 * with which a spinner or a progress bar rubs out all that it has drawn.
 */
const NOT_TEXT = /[^\P{Cc}\s\b]|\uFFFD/gu;

/** Little more than half of compressed data decodes to such characters, so the line is drawn below that. */
const BINARY_SHARE = 0.4;

const BINARY = "[The output is binary, and is left out.]";

/** Each stream is judged alone, so that an error can still be read beside binary output. */
export function tidyText(text: string): string {
  return text.split(STDERR_LABEL).map(tidyStream).join(STDERR_LABEL);
}

/** A first line such as `exit 1` or `HTTP 500` says what went wrong, so it outlasts binary output below it. */
export function tidyFailure(text: string): string {
  const tidy = tidyText(text);
  const [heading = ""] = /^[ -~]{1,200}\n/.exec(text) ?? [];
  return tidy.startsWith(BINARY) ? heading + tidy : tidy;
}

function tidyStream(printed: string): string {
  const text = withoutEscapes(printed);
  const notText = text.length - text.replace(NOT_TEXT, "").length;
  if (notText > text.length * BINARY_SHARE) return BINARY;
  return text.includes("\r") ? text.split("\n").map(lastState).join("\n") : text;
}

/** What a line said when it was last drawn. The CR of a CRLF stays. */
function lastState(line: string, index: number, lines: readonly string[]): string {
  const state = line.split("\r").findLast((drawn) => drawn !== "") ?? "";
  return line.endsWith("\r") && index < lines.length - 1 ? `${state}\r` : state;
}
