import type { Awaitable, JsonObject, JsonValue } from "@crystal-tools/contract/runner";
import { fold } from "../disk/containment.ts";
import { type Argument, textOf } from "./argument.ts";
import { absolutePath, compileExactGlob, compileWideGlob } from "./glob.ts";
import { compileSchemas } from "./schemas.ts";
import type { Expected, Fits, Roots } from "./types.ts";

/** What a rule asks of one argument. Only a schema makes the answer a promise. */
export type Condition = (argument: Argument, fits: Fits) => Awaitable<boolean>;

/** For an `allow`, which does not match where there is doubt. */
export function compileCertain(choices: readonly Expected[], roots: Roots): Condition {
  const { texts, globs, schemas } = byKind(choices);
  const known = new Set<unknown>(texts);
  const paths = globs.map((glob) => compileExactGlob(glob, roots));
  const fitsSchema = schemas.length > 0 && compileSchemas(schemas, "every");
  const isUnmatched = (item: JsonValue): boolean =>
    !known.has(textOf(item)) && !(typeof item === "string" && paths.some((test) => test(item, item)));

  return ({ certain: { items, array } }, fits) => {
    if (items.length === 0) return false;
    return !items.some(isUnmatched) || (fitsSchema && fitsSchema(items.filter(isUnmatched), array, fits));
  };
}

/** For an `ask` or a `deny`, which matches where there is doubt. */
export function compilePossible(choices: readonly Expected[], roots: Roots): Condition {
  const { texts, globs, schemas } = byKind(choices);
  const asText = texts.map((text) => text && fold(text));
  // A path argument arrives resolved, so a relative name could never have the same text.
  const asPath = texts.map((text) => text && fold(absolutePath(text, roots)));
  const paths = globs.map((glob) => compileWideGlob(glob, roots));
  const fitsSchema = schemas.length > 0 && compileSchemas(schemas, "some");

  return ({ possible: { items, array, folded, foldedSet, isPath } }, fits) =>
    (isPath ? asPath : asText).some((text) => foldedSet.has(text)) ||
    paths.some((test) => items.some((item, at) => typeof item === "string" && test(item, folded[at] ?? item))) ||
    (fitsSchema && fitsSchema(items, array, fits));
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
