import type { JsonObject } from "@crystal-tools/contract/runner";
import { argumentOf } from "@crystal-tools/manifest/toml";
import { type Field, fieldsOf, pairOf } from "./fields.ts";
import type { RequestTemplate } from "./template.ts";
import type { Piece } from "./url-places.ts";
import { UnusableValue } from "./values.ts";

export function queryPairs({ query = [], deepObject = [] }: RequestTemplate, args: JsonObject): string[] {
  const values = query.map((name): Field => [name, argumentOf(args, name) ?? null]);
  return fieldsOf(values, (name) => deepObject.includes(name)).map(pairOf);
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
