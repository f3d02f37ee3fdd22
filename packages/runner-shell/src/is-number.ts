import type { JsonValue } from "@crystal-tools/contract/runner";
import { valueAsText } from "@crystal-tools/manifest/toml";

/** An integer beyond 2^53 arrives as raw JSON, so the type alone does not tell. */
export function isNumber(value: JsonValue | undefined): boolean {
  return typeof value === "number" || (typeof value === "object" && value !== null && /^-?\d/.test(valueAsText(value)));
}
