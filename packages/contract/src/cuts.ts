/** Stands where the middle of a result was left out. */
export function gapLine(missing: number): string {
  return `\n[... ${missing} characters left out ...]\n`;
}

/** Follows a result that was cut to its limit. */
export function truncationLine(limit: number): string {
  return `\n[truncated to ${limit} characters]`;
}

/** Finds either line, as one group. */
export const CUT_LINE: RegExp = /(\n\[\.\.\. \d+ characters left out \.\.\.\]\n|\n\[truncated to \d+ characters\])/;
