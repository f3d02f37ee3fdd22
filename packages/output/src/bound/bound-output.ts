import { truncationLine } from "@crystal-tools/contract/internal";
import type { ToolOutput } from "@crystal-tools/contract/runner";
import { createRedactor, type Redactor } from "../secrets/redactor.ts";
import { startOf } from "./cut.ts";
import { type Excerpt, excerptOf, fit, lengthOf, redacted } from "./excerpt.ts";

/** In UTF-16 units, labels included. @internal */
export const TEXT_LIMIT = 100_000;

export const STDERR_LABEL = "\n[stderr]\n";

/** The part of the room that stderr keeps when the text floods. */
const STDERR_SHARE = 1 / 5;

export interface BoundOptions {
  /** `TEXT_LIMIT` by default. Only the line that says `[truncated to N characters]` goes beyond it. */
  readonly limit?: number;
  readonly redactor?: Redactor;
  /** The tool was stopped, so a stream may end in the middle of a secret. */
  readonly unfinished?: boolean;
}

/** Joins a tool's text, stderr and footer within the limit, with no secret in them. */
export function boundOutput(output: ToolOutput, options: BoundOptions = {}): { text: string; truncated: boolean } {
  const { limit = TEXT_LIMIT, redactor = createRedactor([]), unfinished = false } = options;
  const text = redacted(textOf(output, limit), redactor, unfinished);
  const stderr = redacted(excerptOf(output.stderr ?? "", output.gaps?.stderr, limit), redactor, unfinished);
  const footer = redactor.text(output.footer ?? "");
  const label = lengthOf(stderr) > 0 ? STDERR_LABEL : "";

  // A footer is never cut, so one of absurd length must still leave room for the rest.
  const room = Math.max(Math.ceil(limit / 2), footer ? limit - footer.length - 1 : limit);
  const stderrRoom = Math.max(Math.floor(room * STDERR_SHARE), room - lengthOf(text));
  const keptStderr = label && label + fit(stderr, stderrRoom - label.length);
  const kept = fit(text, room - keptStderr.length) + keptStderr;

  const isWhole = text.kind === "whole" && stderr.kind === "whole";
  const truncated = !isWhole || lengthOf(text) + label.length + lengthOf(stderr) > room;
  const marked = truncated ? kept + truncationLine(limit) : kept;
  const joined = withLine(marked, footer).toWellFormed();
  // A slice keeps the whole of its source alive; a copy lets a flood be freed.
  return { text: truncated ? structuredClone(joined) : joined, truncated };
}

/** Adds a line of its own after a text, either of which may be empty. */
export function withLine(text: string, line: string): string {
  return text === "" || line === "" || text.endsWith("\n") ? text + line : `${text}\n${line}`;
}

function textOf({ text = "", gaps, truncated }: ToolOutput, limit: number): Excerpt {
  if (!truncated || gaps?.text) return excerptOf(text, gaps?.text, limit);
  // Twice the limit still fills it once secrets have given way to shorter marks.
  return { kind: "start", text: startOf(text, 2 * limit) };
}
