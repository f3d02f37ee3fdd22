/**
 * For a summary, where the operator must see where a word ends, and a line break must not start a line of its own.
 * @internal
 */
export function quoteIfNeeded(word: string): string {
  return /^[\w.,:/@=+%~*-]+$/.test(word) ? word : JSON.stringify(word);
}
