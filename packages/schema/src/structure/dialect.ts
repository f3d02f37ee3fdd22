import type { JsonObject, JsonValue } from "@crystal-tools/contract/runner";
import { mapSubschemas } from "./subschemas.ts";

/** @internal */
export type Dialect = "draft-07" | "2019-09" | "2020-12";

/** Draft-07 only added to draft-06, and `upgradeDraft04` covers what changed before that. */
const DIALECTS: ReadonlyMap<string | undefined, Dialect> = new Map([
  ["draft-04", "draft-07"],
  ["draft-06", "draft-07"],
  ["draft-07", "draft-07"],
  ["2019-09", "2019-09"],
  ["2020-12", "2020-12"],
]);

/**
 * The draft that a schema is read as: 2020-12 if it names none, and nothing for one that we cannot validate.
 * @internal
 */
export function dialectOf(schema: JsonObject): Dialect | undefined {
  return schema.$schema === undefined ? "2020-12" : DIALECTS.get(draftOf(schema));
}

/** Writes a draft-04 schema in the keywords of the later drafts. Any other is returned as it is. */
export function upgradeDraft04(schema: JsonObject): JsonObject {
  return draftOf(schema) === "draft-04" ? upgrade(schema) : schema;
}

/**
 * Patterns are Unicode where they can be. Many in use, such as `[\w\-\_]`, are legal only without that flag.
 * @internal
 */
export function compilePattern(pattern: string): RegExp {
  try {
    return new RegExp(pattern, "u");
  } catch {
    return new RegExp(pattern);
  }
}

function draftOf({ $schema }: JsonObject): string | undefined {
  if (typeof $schema !== "string") return undefined;
  return /^https?:\/\/json-schema\.org\/(?:draft\/)?([\w-]+)\/schema#?$/.exec($schema)?.[1];
}

function upgrade(original: JsonObject): JsonObject {
  const schema: Record<string, JsonValue> = { ...mapSubschemas(original, upgrade) };
  const rename = (from: string, to: string): void => {
    const value = schema[from];
    delete schema[from];
    if (value !== undefined) schema[to] = value;
  };
  if (typeof schema.id === "string") rename("id", "$id");
  for (const [bound, flag] of [
    ["minimum", "exclusiveMinimum"],
    ["maximum", "exclusiveMaximum"],
  ] as const) {
    const isExclusive = schema[flag];
    if (typeof isExclusive === "boolean") delete schema[flag];
    if (isExclusive === true) rename(bound, flag);
  }
  return schema;
}
