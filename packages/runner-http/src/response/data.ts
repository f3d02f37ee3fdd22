import { MOST_DATA_BYTES } from "@crystal-tools/contract/adapter";
import type { JsonValue } from "@crystal-tools/contract/runner";
import type { Exchange } from "@crystal-tools/network";
import { isTooDeep, parseExact } from "@crystal-tools/schema";

export function isJson(response: Exchange): boolean {
  return /^[\w.-]+\/(?:[^\s;]+\+)?json\s*(?:;|$)/i.test(response.header("Content-Type") ?? "");
}

/** Gives nothing for a body that cannot be data. It is still the result's text. */
export function dataOf(body: string, redact: (value: JsonValue) => JsonValue): JsonValue | undefined {
  try {
    const value = parseExact(body) as JsonValue;
    if (isTooDeep(value)) return undefined;
    const data = redact(value);
    return Buffer.byteLength(JSON.stringify(data)) <= MOST_DATA_BYTES ? data : undefined;
  } catch {
    return undefined;
  }
}
