import { eastAsianWidth } from "get-east-asian-width";

const PLAIN = /^[ -~]*$/;

/** How many columns a terminal gives one line of safe text. */
export function widthOf(text: string): number {
  if (PLAIN.test(text)) return text.length;
  return glyphs(text).reduce((sum, glyph) => sum + glyphWidth(glyph), 0);
}

/** A command to copy: one in backticks, or one that a colon, "run" or "with" leads to, up to the end of its clause. */
const COMMAND =
  /((?:`|(?<=: |\b[Rr]un |\bwith ))(?:crystal-tools|npm|sudo) [a-z-](?:\S|(?<!\w[.,;]|`\S?) (?! )){0,300} *)/;

/**
 * Breaks one line of safe text at spaces. A word wider than a line breaks after a `/`, `_` or `-`, and failing that
 * anywhere. Only the spaces at a break are dropped. A command stays whole, however wide, unless `breaksCommands`.
 */
export function wrap(text: string, width: number, { breaksCommands = false } = {}): string[] {
  if (widthOf(text) <= width) return [text];
  const orSplit = (split: (piece: string) => string[]) => (piece: string) =>
    widthOf(piece.trimEnd()) <= width ? [piece] : split(piece);
  const piecesOf = (prose: string): string[] =>
    prose
      .split(/(?<= )(?! )/)
      .flatMap(orSplit((word) => word.split(/(?<=[/_-])/)))
      .flatMap(orSplit(glyphs));
  const pieces = breaksCommands
    ? piecesOf(text)
    : text.split(COMMAND).flatMap((part, at) => (at % 2 ? part : piecesOf(part)));

  const lines: string[] = [];
  let line = "";
  let used = 0;
  for (const piece of pieces) {
    if (line && piece.trim() && used + widthOf(piece.trimEnd()) > width) {
      lines.push(line.trimEnd());
      [line, used] = ["", 0];
    }
    line += piece;
    used += widthOf(piece);
  }
  return [...lines, line.trimEnd()];
}

/** A segmenter copies its whole input for each glyph, so a long text is given to it in pieces. */
const PIECE = 256;
let segmenter: Intl.Segmenter | undefined;

function glyphs(text: string): string[] {
  if (PLAIN.test(text)) return text.split("");
  segmenter ??= new Intl.Segmenter();
  const found: string[] = [];
  for (let start = 0; start < text.length; ) {
    const piece = Array.from(segmenter.segment(text.slice(start, start + PIECE)), ({ segment }) => segment);
    // The end may have cut a glyph, or half a character off one.
    const whole = start + PIECE < text.length && piece.length > 2 ? piece.slice(0, -2) : piece;
    found.push(...whole);
    start += whole.join("").length;
  }
  return found;
}

function glyphWidth(glyph: string): number {
  if (PLAIN.test(glyph)) return 1;
  if (/^[\p{Mark}\p{Default_Ignorable_Code_Point}]+$/u.test(glyph)) return 0;
  if (/\p{Emoji_Presentation}|\p{Emoji}\uFE0F/u.test(glyph)) return 2;
  return eastAsianWidth(glyph.codePointAt(0) ?? 0);
}
