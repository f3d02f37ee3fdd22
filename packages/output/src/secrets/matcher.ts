import type { Span } from "../escapes.ts";
import type { Pattern } from "./spellings.ts";

/** How many characters of a pattern a regular expression looks for. More could make it backtrack for long. */
const OPENING_LENGTH = 4;

/** Finds patterns in a text. */
export class Matcher {
  /** The most units that a match can have. */
  readonly reach: number;
  /** The patterns by the units that they can start with. */
  readonly #patterns = new Map<string, Pattern[]>();
  readonly #opening: RegExp;

  constructor(patterns: readonly Pattern[]) {
    for (const pattern of patterns) {
      for (const unit of new Set(pattern[0]?.map((spelling) => spelling.charAt(0)))) {
        this.#patterns.set(unit, [...(this.#patterns.get(unit) ?? []), pattern]);
      }
    }
    this.#opening = new RegExp([...new Set(patterns.map(openingOf))].join("|"), "g");
    this.reach = Math.max(...patterns.map(longestSpelling));
  }

  /** Every match, in order of its start. */
  spansIn(text: string): Span[] {
    const spans: Span[] = [];
    this.#opening.lastIndex = 0;
    for (let found = this.#opening.exec(text); found; found = this.#opening.exec(text)) {
      const start = found.index;
      for (const pattern of this.#patterns.get(text.charAt(start)) ?? []) {
        const { end } = matchAt(text, start, pattern);
        if (end !== undefined) spans.push({ start, end });
      }
      // Every start is tried, even inside a match, because one secret may overlap another.
      this.#opening.lastIndex = start + 1;
    }
    return spans;
  }

  /** How many units at the end of the text could be the start of a match. */
  unfinishedLength(text: string): number {
    for (let start = Math.max(0, text.length - this.reach); start < text.length; start++) {
      const patterns = this.#patterns.get(text.charAt(start));
      if (patterns?.some((pattern) => matchAt(text, start, pattern).ranOut)) return text.length - start;
    }
    return 0;
  }
}

function openingOf(pattern: Pattern): string {
  const anyOf = (spellings: readonly string[]): string =>
    `(?:${spellings.map((text) => RegExp.escape(text)).join("|")})`;
  return pattern.slice(0, OPENING_LENGTH).map(anyOf).join("");
}

function longestSpelling(pattern: Pattern): number {
  return pattern.reduce((sum, spellings) => sum + Math.max(...spellings.map(({ length }) => length)), 0);
}

/** Follows all spellings at once, so that nothing backtracks. `ranOut` says the text ended while one still fitted. */
function matchAt(text: string, start: number, pattern: Pattern): { end?: number; ranOut: boolean } {
  let offsets = [start];
  let ranOut = false;
  for (const spellings of pattern) {
    const next: number[] = [];
    for (const offset of offsets) {
      for (const spelling of spellings) {
        const end = offset + spelling.length;
        if (end > text.length) ranOut ||= spelling.startsWith(text.slice(offset));
        else if (text.startsWith(spelling, offset) && !next.includes(end)) next.push(end);
      }
    }
    if (next.length === 0) return { ranOut };
    offsets = next;
  }
  return { end: Math.max(...offsets), ranOut };
}
