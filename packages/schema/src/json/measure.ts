const [QUOTE, BACKSLASH, COMMA, SPACE] = [0x22, 0x5c, 0x2c, 0x20];
const [OPEN_ARRAY, CLOSE_ARRAY, OPEN_OBJECT, CLOSE_OBJECT] = [0x5b, 0x5d, 0x7b, 0x7d];

/**
 * How many values a JSON text holds and how deep they nest, found without building any. Counting ends once it passes
 * `maxValues`. For a text that is not JSON the figures mean nothing.
 */
export function measure(text: string, maxValues: number): { values: number; depth: number } {
  let values = 1;
  let depth = 0;
  let deepest = 0;
  let justOpened = false;
  for (let at = 0; at < text.length && values <= maxValues; at++) {
    const code = text.charCodeAt(at);
    if (code <= SPACE) continue;
    const closes = code === CLOSE_ARRAY || code === CLOSE_OBJECT;
    // Each value inside another is either its first, or follows a comma.
    if (code === COMMA || (justOpened && !closes)) values++;
    justOpened = code === OPEN_ARRAY || code === OPEN_OBJECT;
    if (justOpened) deepest = Math.max(deepest, ++depth);
    else if (closes) depth--;
    else if (code === QUOTE) at = endOfString(text, at);
  }
  return { values, depth: deepest };
}

/** The index of the quote that closes the string which opens at `start`. */
export function endOfString(text: string, start: number): number {
  for (let at = text.indexOf('"', start + 1); at >= 0; at = text.indexOf('"', at + 1)) {
    let backslashes = 0;
    while (text.charCodeAt(at - 1 - backslashes) === BACKSLASH) backslashes++;
    if (backslashes % 2 === 0) return at;
  }
  return text.length;
}
