/** Comparing takes time that grows with the square of the length, and nobody types a longer name. */
const LONGEST_WORD = 128;

/** The candidate that `word` is most likely a slip for. By default, longer words may be further off. @internal */
export function nearest(
  word: string,
  candidates: Iterable<string>,
  maxTypos: number = Math.max(1, Math.min(3, Math.ceil(word.length / 3))),
): string | undefined {
  if (word.length > LONGEST_WORD) return undefined;
  let best: string | undefined;
  let limit = maxTypos;
  for (const candidate of candidates) {
    if (Math.abs(candidate.length - word.length) > limit) continue;
    const typos = distance(word.toLowerCase(), candidate.toLowerCase(), limit);
    if (typos <= limit) [best, limit] = [candidate, typos - 1];
  }
  return best;
}

/** A sentence to append, with its leading space, or nothing if no candidate is near. @internal */
export function didYouMean(word: string, candidates: Iterable<string>): string {
  const suggestion = nearest(word, candidates);
  return suggestion === undefined ? "" : ` Did you mean "${suggestion}"?`;
}

/** Edit distance, in which swapping two neighbours is one typo. It gives up once that is over `limit`. */
function distance(a: string, b: string, limit: number): number {
  let twoAbove: number[] = [];
  let above = Array.from({ length: b.length + 1 }, (_, column) => column);
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      const swapped = a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      row[j] = Math.min(
        (above[j] ?? Infinity) + 1,
        (row[j - 1] ?? Infinity) + 1,
        (above[j - 1] ?? Infinity) + Number(a[i - 1] !== b[j - 1]),
        swapped ? (twoAbove[j - 2] ?? Infinity) + 1 : Infinity,
      );
    }
    if (Math.min(...row) > limit) return Infinity;
    [twoAbove, above] = [above, row];
  }
  return above[b.length] ?? 0;
}
