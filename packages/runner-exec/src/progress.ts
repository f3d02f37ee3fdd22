import { withoutEscapes } from "@crystal-tools/output/internal";

/** A longer line is passed over, not cut: half of a secret would not be redacted. */
const MAX_LINE_LENGTH = 16_384;

/** Takes a stream in pieces, and reports its latest whole line. A CR ends a line too, as in a progress bar. */
export function latestLines(report: (line: string) => void): (piece: string) => void {
  let unfinished = "";
  return (piece) => {
    const lines = (unfinished + piece).split(/[\r\n]/);
    unfinished = lines.pop()?.slice(0, MAX_LINE_LENGTH + 1) ?? "";
    const latest = lines.findLast((line) => line !== "" && line.length <= MAX_LINE_LENGTH && tidy(line) !== "");
    if (latest !== undefined) report(tidy(latest));
  };
}

function tidy(line: string): string {
  return withoutEscapes(line)
    .replace(/[^\P{Cc}\t]/gu, "")
    .trim();
}
