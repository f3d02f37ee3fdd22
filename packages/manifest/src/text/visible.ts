// Controls, line separators, direction marks, and the invisible characters that can carry hidden text.
// oxlint-disable-next-line no-control-regex -- finding them is the point
const HIDDEN = /[\0-\x1f\x7f-\x9f\xad\u061c\u200b\u200e\u200f\u2028-\u202e\u2060-\u2069\ufeff\u{e0000}-\u{e007f}]/gu;
const NAMED: Readonly<Record<string, string>> = { "\n": "\\n", "\r": "\\r", "\t": "\\t" };

/**
 * Spells out each character that could move a cursor or reorder a line. `multiline` keeps line feeds and tabs.
 * @internal
 */
export function visible(text: string, { multiline = false }: { readonly multiline?: boolean } = {}): string {
  return text.replace(HIDDEN, (character) => {
    if (multiline && (character === "\n" || character === "\t")) return character;
    return NAMED[character] ?? character.split("").map(escapeUnit).join("");
  });
}

function escapeUnit(unit: string): string {
  return `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
}
