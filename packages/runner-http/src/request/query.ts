import type { JsonObject, JsonValue } from "@crystal-tools/contract/runner";
import { argumentOf, valueAsText } from "@crystal-tools/manifest/toml";
import { percentEncode } from "./values.ts";

/** `name=value` for each argument that has a value, and for each item of an array. */
export function queryPairs(names: readonly string[], args: JsonObject): string[] {
  return names.flatMap((name) => {
    const value = argumentOf(args, name) ?? null;
    const items: readonly JsonValue[] = Array.isArray(value) ? value : [value];
    return items.flatMap((item) => (item === null ? [] : `${percentEncode(name)}=${percentEncode(valueAsText(item))}`));
  });
}

/** Parts a value such as `items?state=open` at its first `?`. The query is taken as already encoded. */
export function splitQuery(text: string): { readonly path: string; readonly query: string } {
  const mark = text.indexOf("?");
  return mark === -1 ? { path: text, query: "" } : { path: text.slice(0, mark), query: text.slice(mark + 1) };
}
