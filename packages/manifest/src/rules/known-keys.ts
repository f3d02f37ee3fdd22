import type { FieldPath, JsonValue } from "@crystal-tools/contract/runner";
import { didYouMean } from "@crystal-tools/schema";
import { type Fields, keyIdentity } from "../fields.ts";

export const FILE_KEYS: readonly string[] = ["require", "rules", "protectedPaths", "tests"];

/** Ignoring a key could drop a condition, and so make a rule cover more, or less, than its author meant. */
export function refuseUnknownKeys(fields: Fields, known: readonly string[]): void {
  const identities = known.map(keyIdentity);
  for (const key of Object.keys(fields.written)) {
    if (key === "$schema" || identities.includes(keyIdentity(key))) continue;
    const fix = didYouMean(key, known) || ` The keys here are ${known.join(", ")}.`;
    fields.error([...fields.at(), key], "not-a-key", `This key is unknown.${fix}`);
  }
}

/** Reads the object at `at`, in which an unknown key is an error. */
export function closedObject<Key extends string>(
  parent: Fields,
  at: FieldPath,
  value: JsonValue | undefined,
  known: readonly Key[],
): Fields<Key> | undefined {
  const fields = parent.nested(at, value ?? null, known);
  if (fields) refuseUnknownKeys(fields, known);
  return fields;
}
