import type { Piece } from "./url-places.ts";
import { type Hole, UnusableValue } from "./values.ts";

const DOT_SEGMENT = /^(?:\.|%2e){1,2}\s*$/i;

interface Segment {
  text: string;
  /** The values that had a say in it. */
  readonly holes: Hole[];
}

/**
 * Refuses values that would lead a request out of its place in the path: `/items/{{id}}` must reach neither `/items/`
 * nor `/`. Encoding cannot help here, for the parser resolves `%2E%2E` just as it does `..`.
 */
export function checkSegments(path: readonly Piece[], isMissing: (hole: Hole) => boolean): void {
  for (const { text, holes } of segmentsOf(path)) {
    if (holes.length > 0 && DOT_SEGMENT.test(text)) {
      throw new UnusableValue(holes, 'makes "." or ".." a segment of the path. Name the path directly.');
    }
    if (text === "" && holes.some(isMissing)) {
      throw new UnusableValue(holes.filter(isMissing), "is a whole segment of the path, and so cannot be empty.");
    }
  }
}

function segmentsOf(path: readonly Piece[]): Segment[] {
  let last: Segment = { text: "", holes: [] };
  const segments = [last];
  for (const { text, hole } of path) {
    for (const [index, stretch] of text.split(/[/\\]/).entries()) {
      if (index > 0) segments.push((last = { text: "", holes: [] }));
      last.text += stretch;
      if (hole) last.holes.push(hole);
    }
  }
  return segments;
}
