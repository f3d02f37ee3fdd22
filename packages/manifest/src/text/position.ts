/** Counted from 1. */
export interface Position {
  readonly line: number;
  readonly column: number;
}

/** Indexes the lines once, so that a file with a fault on every line is still located in linear time. */
export function positionsIn(text: string): (offset: number) => Position {
  const starts = [0, ...text.matchAll(/\r\n?|\n/g).map((end) => end.index + end[0].length)];
  return (offset) => {
    let [low, high] = [0, starts.length - 1];
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      if ((starts[middle] ?? 0) <= offset) low = middle;
      else high = middle - 1;
    }
    return { line: low + 1, column: offset - (starts[low] ?? 0) + 1 };
  };
}
