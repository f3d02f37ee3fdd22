import type { JsonObject } from "@crystal-tools/contract/runner";
import { type HttpLeaf, resolveSections } from "@crystal-tools/manifest/toml";
import type { RequestTemplate } from "./template.ts";

/** The request of one call, less each header and each key of the query whose value needs one of `unset`. */
export function withoutVariables(http: RequestTemplate, args: JsonObject, unset: readonly string[]): RequestTemplate {
  if (unset.length === 0) return http;
  const isUnset = (leaf: HttpLeaf): boolean => leaf.kind === "env" && unset.includes(leaf.name);
  const headers = http.headers.filter(({ value }) => !resolveSections(value, args).some(isUnset));

  const beforeQuery: HttpLeaf[] = [];
  const pairs: HttpLeaf[][] = [];
  for (const leaf of resolveSections(http.url, args).flatMap(splitAtMarks)) {
    if (leaf.kind === "text" && leaf.text === (pairs.length === 0 ? "?" : "&")) pairs.push([]);
    else (pairs.at(-1) ?? beforeQuery).push(leaf);
  }
  const query = pairs
    .filter((pair) => !pair.some(isUnset))
    .flatMap((pair, index): HttpLeaf[] => [{ kind: "text", text: index === 0 ? "?" : "&" }, ...pair]);
  return { ...http, headers, url: [...beforeQuery, ...query] };
}

function splitAtMarks(leaf: HttpLeaf): HttpLeaf[] {
  if (leaf.kind !== "text") return [leaf];
  return (leaf.text.match(/[?&]|[^?&]+/g) ?? []).map((text) => ({ kind: "text", text }));
}
