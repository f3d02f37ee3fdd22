import type { JsonObject, JsonValue } from "@crystal-tools/contract/runner";
import { asObject, entriesOf } from "@crystal-tools/schema";
import type { Document } from "./document.ts";
import { Inexpressible } from "./errors.ts";
import { isFile, shapeOf } from "./shape.ts";

/** The one of a body's media types that its tool sends. */
export interface Media {
  readonly encoding: "json" | "form" | "multipart" | "text" | "file";
  /** Where it is not the encoding's own. */
  readonly contentType?: string;
  readonly schema: JsonObject;
  /** By field, the document's Encoding Objects. */
  readonly styles: JsonObject;
  /** What only another type could have sent. */
  readonly losses: readonly string[];
}

const OWN_TYPES = {
  json: "application/json",
  form: "application/x-www-form-urlencoded",
  multipart: "multipart/form-data",
  file: "application/octet-stream",
  text: "text/plain",
} as const;

/** It goes into a header, so it holds no brace. A range such as `image/*` does not match. */
const SENDABLE_TYPE = /^[\w.-]+\/[\w.+-]+(?:\s*;[\w .;=/"-]*)?$/;
const JSON_RANGE = /^(?:\*|application)\/\*(?:\+json)?$/;
const TEXT_TYPE = /^text\/|[/+-](?:xml|ya?ml|ndjson|jsonl|jsonlines|json-seq|graphql|sql|jwt)\s*(?:;|$)/i;

export function isJsonType(type: string): boolean {
  return SENDABLE_TYPE.test(type) && /^[^;]+[/+]json\s*(?:;|$)/i.test(type);
}

interface Offer extends Pick<Media, "encoding" | "schema" | "styles"> {
  readonly type: string;
  readonly hasFileField: boolean;
}

/** Throws `Inexpressible` only if no type can be read. */
export function chooseMedia(document: Document, content: JsonValue | undefined): Media | undefined {
  let fault: Inexpressible | undefined;
  const offers = entriesOf(content).flatMap(([type, written]) => {
    try {
      return readOffer(document, type, written);
    } catch (error) {
      if (!(error instanceof Inexpressible)) throw error;
      fault ??= error;
      return [];
    }
  });
  const [best, ...rest] = offers.toSorted((one, other) => rankOf(one) - rankOf(other));
  if (!best && fault) throw fault;
  if (!best) return undefined;

  const { type, encoding, schema, styles } = best;
  const isNamed = type !== OWN_TYPES[encoding] && SENDABLE_TYPE.test(type);
  const isOpaque = encoding === "file" || encoding === "text";
  const missed = rest.filter((offer) => (isOpaque ? isNamed : carriesFile(offer) && !carriesFile(best)));
  const others = missed.map((offer) => offer.type).join(" or ");
  const losses = others === "" ? [] : [`sends its body as ${type}, and never as ${others}`];
  if (encoding === "json" && best.hasFileField) {
    losses.push("takes text for a field that is a file, since JSON carries none");
  }
  return { encoding, schema, styles, losses, contentType: isNamed ? type : undefined };
}

function readOffer(document: Document, type: string, written: JsonValue): Offer {
  const media = document.resolve(written);
  const schema = asObject(media.schema);
  const hasFileField = [...shapeOf(document, schema).properties.values()].some((field) => isFile(document, field));
  return { type, schema, hasFileField, styles: asObject(media.encoding), encoding: encodingOf(document, type, schema) };
}

/** The lowest is chosen. Only multipart can send a field that is a file. */
function rankOf({ type, encoding, hasFileField }: Offer): number {
  const order = hasFileField ? ["multipart", "json", "form"] : ["json", "form", "multipart", "file", "text"];
  const place = order.includes(encoding) ? order.indexOf(encoding) + (hasFileField ? 0.5 : 0) : order.length + 2;
  return place * 10 + (type === OWN_TYPES[encoding] ? 0 : SENDABLE_TYPE.test(type) ? 1 : 2);
}

function carriesFile({ encoding, hasFileField }: Offer): boolean {
  return encoding === "file" || (encoding === "multipart" && hasFileField);
}

function encodingOf(document: Document, type: string, schema: JsonObject): Media["encoding"] {
  if (type.toLowerCase().startsWith(OWN_TYPES.form)) return "form";
  if (/^multipart\//i.test(type)) return "multipart";
  if (isJsonType(type) || JSON_RANGE.test(type)) return isFile(document, schema) ? "file" : "json";
  return TEXT_TYPE.test(type) && !isFile(document, schema) ? "text" : "file";
}
