import type { JsonObject, JsonValue, ToolOutput } from "@crystal-tools/contract/runner";
import { type Base64Image, type Redactor, readImages } from "@crystal-tools/output";
import { asObject, listOf } from "@crystal-tools/schema";
import type { Progress } from "@modelcontextprotocol/client";

/** The host would fail a result with more. */
const MAX_IMAGES = 8;

/** A server's result as ours, where `null` means absent. Content that is neither text nor a usable image becomes text. */
export function toOutput({ content, structuredContent, isError }: JsonObject, redactor: Redactor): ToolOutput {
  const images: Base64Image[] = [];
  const texts: string[] = [];
  for (const block of listOf(content ?? [])) {
    const image = images.length < MAX_IMAGES && imageIn(asObject(block));
    if (image) images.push(image);
    else texts.push(textOf(asObject(block)) ?? JSON.stringify(block));
  }
  return {
    text: redactor.text(texts.join("\n")),
    images,
    failed: Boolean(isError),
    ...(structuredContent !== undefined && structuredContent !== null && { data: redactor.json(structuredContent) }),
  };
}

export function describeProgress({ message, progress, total }: Progress): string {
  return message ?? (total === undefined ? String(progress) : `${progress} of ${total}`);
}

/** Nothing for an image that the host would not take, since that would fail a call which has had its effect. */
function imageIn({ type, mimeType, data }: JsonObject): Base64Image | undefined {
  if (type !== "image" || typeof data !== "string") return undefined;
  try {
    return readImages([{ mimeType: String(mimeType), base64: data }], () => Buffer.of())[0];
  } catch {
    return undefined;
  }
}

function textOf({ type, text, data, mimeType, uri, name, description, resource }: JsonObject): string | undefined {
  switch (type) {
    case "text":
      return typeof text === "string" ? text : undefined;
    case "image":
    case "audio":
      return `[${type} left out: ${sizeOf(data, mimeType)}]`;
    case "resource_link":
      return `[link to ${uri}] ${[name, description].filter(Boolean).join(": ")}`.trimEnd();
    case "resource":
      return resourceText(asObject(resource));
    default:
      return undefined;
  }
}

function resourceText({ uri, text, blob, mimeType }: JsonObject): string {
  if (typeof text === "string") return `[resource ${uri}]\n${text}`;
  return `[resource ${uri} left out: ${sizeOf(blob, mimeType)}]`;
}

function sizeOf(base64: JsonValue | undefined, mimeType: JsonValue | undefined): string {
  return `${Buffer.byteLength(String(base64 ?? ""), "base64")} bytes of ${mimeType ?? "binary data"}`;
}
