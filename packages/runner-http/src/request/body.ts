import type { JsonObject, JsonValue } from "@crystal-tools/contract/runner";
import {
  argumentOf,
  encodeForJson,
  type HttpLeaf,
  jsonPlaces,
  resolveSections,
  valueAsText,
} from "@crystal-tools/manifest/toml";
import { placedArguments, type RequestTemplate, sendsTheRest } from "./template.ts";
import { percentEncode, type Values, valueOf } from "./values.ts";

export interface Body {
  readonly text: string;
  readonly type: string;
  readonly holdsSecret: boolean;
}

const JSON_TYPE = "application/json";
const TEXT_TYPE = "text/plain; charset=utf-8";

/** `type` is the tool's own `Content-Type`, if it has one. */
export function fillBody(http: RequestTemplate, values: Values, type: string | undefined): Body | undefined {
  if (!http.body) {
    const value = jsonBody(http, values.args);
    return value === undefined
      ? undefined
      : { text: JSON.stringify(value), type: type ?? JSON_TYPE, holdsSecret: false };
  }

  const leaves = resolveSections(http.body, values.args);
  const isForm = /^application\/x-www-form-urlencoded\b/i.test(type ?? "");
  const text = fill(leaves, values, isForm && leaves.length > 1);
  return {
    text,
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

/** The argument that is the body, or else those that nothing else uses. */
function jsonBody(http: RequestTemplate, args: JsonObject): JsonValue | undefined {
  if (http.bodyProperty !== undefined) return argumentOf(args, http.bodyProperty);
  if (!sendsTheRest(http)) return undefined;
  const placed = placedArguments(http);
  return Object.fromEntries(Object.entries(args).filter(([name]) => !placed.has(name)));
}
