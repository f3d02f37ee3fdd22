import type { JsonValue } from "@crystal-tools/contract/runner";
import { isExactInteger } from "@crystal-tools/manifest";

/** An integer beyond 2^53 arrives as raw JSON, so the type alone does not tell. */
export function isNumber(value: JsonValue | undefined): boolean {
  return typeof value === "number" || isExactInteger(value);
}
