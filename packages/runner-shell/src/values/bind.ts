import type { JsonObject, JsonValue } from "@crystal-tools/contract/runner";
import { argumentOf, encodeForJson, type Parameter, valueAsText } from "@crystal-tools/manifest/toml";
import { isNumber } from "../is-number.ts";
import type { NamedHole } from "../template/shapes.ts";
import { splitWords } from "./split.ts";

/** Each word takes a reference, and Linux takes 128 KiB of command. */
const MAX_WORDS = 5000;

/** What one hole gives in one call. Anywhere but in a list of words or a comment, that is exactly one text. */
export interface Binding extends NamedHole {
  readonly words: readonly string[];
}

export function bind(
  holes: readonly NamedHole[],
  args: JsonObject,
  parameters: ReadonlyMap<string, Parameter>,
): Binding[] | { readonly error: string } {
  const bindings: Binding[] = [];
  for (const hole of holes) {
    const words = wordsFor(hole, argumentOf(args, hole.name), parameters.get(hole.name)?.split ?? false);
    if ("fault" in words) return { error: `"${hole.name}" ${words.fault}.` };
    bindings.push({ ...hole, words });
  }
  return bindings;
}

function wordsFor(
  { place, json }: NamedHole,
  value: JsonValue | undefined,
  split: boolean,
): string[] | { readonly fault: string } {
  if (place === "comment") return [];
  const text = valueAsText(value);
  if (place === "arithmetic") {
    const usable = isNumber(value) || /^\d+$/.test(text);
    return usable ? [text] : { fault: "is used in arithmetic, so it must be a number or a string of digits" };
  }
  if (json) return [encodeForJson(value, json)];
  if (place !== "words") return [text];

  if (split && Array.isArray(value)) return withinLimit(value.map(valueAsText));
  if (!split || typeof value !== "string") return text === "" ? [] : [text];
  const words = splitWords(value, MAX_WORDS);
  return words ? withinLimit(words) : { fault: "is split into words, but has an unbalanced quote. Close or escape it" };
}

function withinLimit(words: string[]): string[] | { readonly fault: string } {
  return words.length <= MAX_WORDS ? words : { fault: `has more than ${MAX_WORDS} words` };
}
