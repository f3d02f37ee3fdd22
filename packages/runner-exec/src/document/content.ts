import type { JsonValue, OutputImage, ToolOutput } from "@crystal-tools/contract/runner";
import type { BothEnds } from "@crystal-tools/output";
import { isJsonObject } from "@crystal-tools/schema";

const FIELDS = ["text", "images", "data"];

/**
 * Reads a content document, or says what is wrong with its shape. `kept` is its text, which the keeper set aside. The
 * host checks the images and the data themselves.
 */
export function readContent(document: JsonValue, kept: BothEnds | undefined): ToolOutput | string {
  if (!isJsonObject(document)) return "it is not a JSON object";
  const keys = Object.keys(document);
  if (keys.length > 0 && !keys.some((key) => FIELDS.includes(key))) {
    return 'it has fields, but neither "text" nor "images" nor "data"';
  }

  if (typeof (document.text ?? "") !== "string") return '"text" is not a string';
  const listed = document.images ?? [];
  if (!Array.isArray(listed)) return '"images" is not an array';
  const images = listed.map(readImage);
  const fault = images.find((image) => typeof image === "string");
  if (fault) return fault;

  const { text, gap } = kept?.result() ?? {};
  return { text, gaps: { text: gap }, images: images as OutputImage[], data: document.data ?? undefined };
}

function readImage(image: JsonValue, index: number): OutputImage | string {
  if (!isJsonObject(image)) return `images[${index}] is not an object`;
  const { mimeType, base64 = null, path = null } = image;
  if (typeof mimeType !== "string") return `images[${index}] needs a "mimeType", such as "image/png"`;
  if (typeof base64 === "string" && path === null) return { mimeType, base64 };
  if (typeof path === "string" && base64 === null) return { mimeType, path };
  return `images[${index}] needs exactly one of "base64" and "path", as a string`;
}
