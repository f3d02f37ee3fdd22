import { encodeForJson, type HttpLeaf, jsonPlaces, resolveSections, valueAsText } from "@crystal-tools/manifest/toml";
import { type Body, encodeBody, JSON_TYPE, TEXT_TYPE } from "./encoded-body.ts";
import type { RequestTemplate } from "./template.ts";
import { percentEncode, type Values, valueOf } from "./values.ts";

/** `type` is the tool's own `Content-Type`, if it has one. */
export function fillBody(http: RequestTemplate, values: Values, type: string | undefined): Body | undefined {
  if (!http.body) return encodeBody(http, values, type);

  const leaves = resolveSections(http.body, values.args);
  const isForm = /^application\/x-www-form-urlencoded\b/i.test(type ?? "");
  const text = fill(leaves, values, isForm && leaves.length > 1);
  return {
    chunks: [text],
    type: type ?? (jsonPlaces([text]) ? JSON_TYPE : TEXT_TYPE),
    holdsSecret: leaves.some(({ kind }) => kind === "env"),
  };
}

function fill(leaves: readonly HttpLeaf[], values: Values, asFormFields: boolean): string {
  const places = jsonPlaces(leaves.map((leaf) => (leaf.kind === "text" ? leaf.text : leaf)))?.values();
  const texts = leaves.map((leaf) => {
    if (leaf.kind === "text") return leaf.text;
    const value = valueOf(leaf, values);
    const place = places?.next().value;
    if (place) return encodeForJson(value, place);
    return asFormFields ? percentEncode(valueAsText(value)) : valueAsText(value);
  });
  return texts.join("");
}
