import type { JsonObject, JsonValue, ToolOutput } from "@crystal-tools/contract/runner";
import { type Base64Image, type Redactor, readImages } from "@crystal-tools/output";
import { MAX_IMAGES } from "@crystal-tools/output/internal";
import { asObject, entriesOf, listOf } from "@crystal-tools/schema";
import type { Progress } from "@modelcontextprotocol/client";

type Strings = Readonly<Record<string, string | undefined>>;

/** A server's result as ours, where `null` means absent. Content that is neither text nor a usable image becomes text. */
export function toOutput({ content, structuredContent, isError }: JsonObject, redactor: Redactor): ToolOutput {
  const images: Base64Image[] = [];
  const texts: string[] = [];
  for (const block of listOf(content ?? [])) {
    const image = images.length < MAX_IMAGES && imageIn(stringsIn(block));
    if (image) images.push(image);
    else texts.push(textOf(block));
  }
  return {
    text: redactor.text(texts.join("\n")),
    images,
    failed: Boolean(isError),
    ...(structuredContent !== undefined && structuredContent !== null && { data: redactor.json(structuredContent) }),
  };
}

export function describeProgress({ message, progress, total }: Progress): string {
  if (total === undefined) return message ?? String(progress);
  return message ? `${message} (${progress} of ${total})` : `${progress} of ${total}`;
}

/** The members that are text. No other is of use in a block, or in its resource. */
function stringsIn(value: JsonValue | undefined): Strings {
  return Object.fromEntries(
    entriesOf(value).filter((entry): entry is [string, string] => typeof entry[1] === "string"),
  );
}

/** Nothing for an image that the host would not take, since that would fail a call which has had its effect. */
function imageIn({ type, mimeType = "", data = "" }: Strings): Base64Image | undefined {
  if (type !== "image") return undefined;
  try {
    return readImages([{ mimeType, base64: data }], () => Buffer.of())[0];
  } catch {
    return undefined;
  }
}

function textOf(block: JsonValue): string {
  const { type, text, data, mimeType, uri, name, description } = stringsIn(block);
  if (type === "text" && text !== undefined) return text;
  if (type === "image" || type === "audio") return `[${type} left out: ${sizeOf(data, mimeType)}]`;
  if (type === "resource_link") return `[link to ${uri}] ${[name, description].filter(Boolean).join(": ")}`.trimEnd();
  return type === "resource" ? resourceText(stringsIn(asObject(block).resource)) : JSON.stringify(block);
}

function resourceText({ uri, text, blob, mimeType }: Strings): string {
  return text === undefined ? `[resource ${uri} left out: ${sizeOf(blob, mimeType)}]` : `[resource ${uri}]\n${text}`;
}

function sizeOf(base64 = "", mimeType = "binary data"): string {
  return `${Buffer.byteLength(base64, "base64")} bytes of ${mimeType}`;
}
