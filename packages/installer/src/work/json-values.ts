import type { JsonValue } from "@crystal-tools/contract/runner";
import { isJsonObject } from "@crystal-tools/manifest";

// For other programs' files, in which anything may be absent or of another type.

export function valueAt(root: JsonValue | undefined, ...keys: readonly string[]): JsonValue | undefined {
  return keys.reduce((at, key) => (isJsonObject(at) && Object.hasOwn(at, key) ? at[key] : undefined), root);
}

export function stringsAt(root: JsonValue | undefined, ...keys: readonly string[]): string[] {
  const value = valueAt(root, ...keys);
  return Array.isArray(value) ? value.filter((item) => typeof item === "string") : [];
}

export function stringAt(root: JsonValue | undefined, ...keys: readonly string[]): string {
  const value = valueAt(root, ...keys);
  return typeof value === "string" ? value : "";
}
