import type { JsonObject, JsonValue } from "@crystal-tools/contract/runner";

/** Reads an argument without falling into the prototype, for a parameter may be called `constructor`. @internal */
export function argumentOf(args: JsonObject, name: string): JsonValue | undefined {
  return Object.hasOwn(args, name) ? args[name] : undefined;
}

/** Absent and null are empty, a string is itself, and anything else is its JSON. @internal */
export function valueAsText(value: JsonValue | undefined): string {
  if (value === undefined || value === null) return "";
  return typeof value === "string" ? value : JSON.stringify(value);
}

/** `""`, `[]` or `{}`. */
export function isEmptyValue(value: JsonValue | undefined): boolean {
  return value === "" || (typeof value === "object" && value !== null && Object.keys(value).length === 0);
}

/**
 * A section is left out for absent, null, empty and `false`, which an untyped parameter gets as text. It stays for `0`.
 * @internal
 */
export function keepsSection(value: JsonValue | undefined, section?: { readonly isUntyped?: boolean }): boolean {
  if (value === "false") return section?.isUntyped !== true;
  return value !== undefined && value !== null && value !== false && !isEmptyValue(value);
}
