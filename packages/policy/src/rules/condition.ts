import type { Awaitable, JsonObject, JsonValue } from "@crystal-tools/contract/runner";
import { fold } from "@crystal-tools/files";
import { type Argument, textOf } from "./argument.ts";
import { compileExactGlob, compileWideGlob, placesOf } from "./glob/paths.ts";
import { keysIn } from "./nested.ts";
import { compileSchemas } from "./schemas.ts";
import type { Expected, Fits, Reading, Roots } from "./types.ts";

/** What a rule asks of one argument. Only a schema makes the answer a promise. */
export type Condition = (argument: Argument, fits: Fits) => Awaitable<boolean>;

export function compileCondition(choices: readonly Expected[], reading: Reading, roots: Roots): Condition {
  return reading === "possible" ? compilePossible(choices, roots) : compileCertain(choices, reading, roots);
}

/** For what loosens, which does not match where there is doubt. */
function compileCertain(choices: readonly Expected[], reading: Exclude<Reading, "possible">, roots: Roots): Condition {
  const { texts, globs, schemas } = byKind(choices);
  const known = new Set<unknown>(texts);
  const paths = globs.map((glob) => compileExactGlob(glob, roots));
  const fitsSchema = schemas.length > 0 && compileSchemas(schemas, "every");
  const keys = keysIn(schemas);
  const isUnmatched = (item: JsonValue): boolean =>
    !known.has(textOf(item)) && !(typeof item === "string" && paths.some((test) => test(item, item)));

  return (argument, fits) => {
    const { items, arrays } = argument[reading]();
    if (items.length === 0) return false;
    if (!items.some(isUnmatched)) return true;
    if (!fitsSchema) return false;
    const unmatched = argument.withNested({ items: items.filter(isUnmatched), arrays }, reading, keys);
    return unmatched !== undefined && fitsSchema(unmatched, fits);
  };
}

/** For what tightens, which matches where there is doubt. */
function compilePossible(choices: readonly Expected[], roots: Roots): Condition {
  const { texts, globs, schemas } = byKind(choices);
  const asText = texts.flatMap((text) => text && spellingsOf(text).map(fold));
  // A path argument arrives resolved, so a relative name could never have the same text.
  const asPath = texts.flatMap((text) => text && placesOf(text, roots).map(fold));
  const paths = globs.map((glob) => compileWideGlob(glob, roots));
  const fitsSchema = schemas.length > 0 && compileSchemas(schemas, "some");
  const keys = keysIn(schemas);

  return (argument, fits) => {
    const possible = argument.possible();
    const { items, folded, foldedSet } = possible;
    for (const text of possible.isPath ? asPath : asText) if (foldedSet.has(text)) return true;
    for (const test of paths) {
      if (items.some((item, at) => typeof item === "string" && test(item, folded[at] ?? item))) return true;
    }
    if (!fitsSchema) return false;
    const values = argument.withNested(possible, "possible", keys);
    return !values || fitsSchema(values, fits);
  };
}

/** A tool that takes plain numbers receives a long integer rounded, and that is still the one which the rule names. */
function spellingsOf(text: string): string[] {
  return /^-?[1-9]\d{15,}$/.test(text) ? [text, String(Number(text))] : [text];
}

export function byKind(choices: readonly Expected[]): {
  texts: (string | null)[];
  globs: string[];
  schemas: JsonObject[];
} {
  const objects = choices.filter((choice) => typeof choice === "object" && choice !== null);
  return {
    texts: choices.filter((choice) => typeof choice === "string" || choice === null),
    globs: objects.flatMap((choice) => ("glob" in choice ? choice.glob : [])),
    schemas: objects.flatMap((choice) => ("schema" in choice ? [choice.schema] : [])),
  };
}
