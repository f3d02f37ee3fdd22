import { escapesIn, type Span, withoutEscapes } from "../escapes.ts";
import { Matcher } from "./matcher.ts";
import { type Pattern, patternsOf } from "./spellings.ts";

/** Finds secrets in a text, whole or cut. */
export class Finder {
  readonly #patterns: readonly Pattern[];
  readonly #forwards: Matcher;
  #backwards: Matcher | undefined;

  constructor(secrets: readonly string[]) {
    this.#patterns = patternsOf(secrets);
    this.#forwards = new Matcher(this.#patterns);
  }

  /** In order of their starts. They may overlap. */
  spansIn(text: string): Span[] {
    const spans = this.#forwards.spansIn(text);
    const plain = withoutEscapes(text);
    if (plain.length === text.length) return spans;
    // `grep --color` puts escapes inside a secret, which would be whole again once they are taken out for a model.
    const coloured = this.#forwards.spansIn(plain);
    if (coloured.length === 0) return spans;
    const indexes = indexesOutsideEscapes(text);
    const placed = coloured.map(({ start, end }) => ({ start: indexes[start] ?? 0, end: (indexes[end - 1] ?? 0) + 1 }));
    return [...spans, ...placed].sort((a, b) => a.start - b.start);
  }

  /** How many units at the end of the text could be the start of a secret. */
  fragmentAtEnd(text: string): number {
    return this.#forwards.unfinishedLength(text);
  }

  /** How many units at the start of the text could be the end of a secret: the same question, in a mirror. */
  fragmentAtStart(text: string): number {
    this.#backwards ??= new Matcher(this.#patterns.map(mirrored));
    return this.#backwards.unfinishedLength(reversed(text.slice(0, this.#backwards.reach)));
  }
}

function indexesOutsideEscapes(text: string): number[] {
  const indexes: number[] = [];
  let index = 0;
  for (const { start, end } of [...escapesIn(text), { start: text.length, end: text.length }]) {
    while (index < start) indexes.push(index++);
    index = end;
  }
  return indexes;
}

function mirrored(pattern: Pattern): Pattern {
  return pattern.map((spellings) => spellings.map(reversed)).reverse();
}

function reversed(text: string): string {
  return text.split("").reverse().join("");
}
