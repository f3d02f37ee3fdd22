import type { JsonObject, JsonValue } from "@crystal-tools/contract/runner";
import { argumentOf, valueAsText } from "@crystal-tools/manifest/toml";
import type { Piece } from "./url-places.ts";
import { percentEncode, UnusableValue } from "./values.ts";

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

/** Puts the query of a value that is the whole path before the URL's own, and `pairs` after it. */
export function withQuery(url: URL, wholePath: Piece | undefined, pairs: readonly string[]): URL {
  const given = splitQuery(wholePath?.text ?? "").query;
  // Servers differ over which of two values wins, and the author's must.
  const repeated = [...new URLSearchParams(given).keys()].find((key) => url.searchParams.has(key));
  if (repeated !== undefined && wholePath?.hole) {
    throw new UnusableValue([wholePath.hole], "has a key in its query that the tool sets itself. Leave that out.");
  }
  const result = new URL(url);
  const query = [given, url.search.slice(1), ...pairs].filter(Boolean).join("&");
  result.search = query && `?${query}`;
  return result;
}
