import type { JsonValue, OutputImage, ToolOutput } from "@crystal-tools/contract/runner";
import type { Redactor } from "@crystal-tools/output";
import type { CallToolResult, ContentBlock, Progress } from "@modelcontextprotocol/client";

/** The types of image that the host takes. Any other would fail the whole call. */
const IMAGE_TYPE = /^image\/(png|jpeg|gif|webp)$/;

/** A server's result as ours. Content that is neither text nor an image becomes text. */
export function toOutput({ content, structuredContent, isError }: CallToolResult, redactor: Redactor): ToolOutput {
  const images: OutputImage[] = [];
  const texts: string[] = [];
  for (const block of content ?? []) {
    if (block.type === "image" && IMAGE_TYPE.test(block.mimeType)) {
      images.push({ mimeType: block.mimeType, base64: block.data });
    } else texts.push(textOf(block));
  }
  return {
    text: redactor.text(texts.join("\n")),
    images,
    failed: isError === true,
    ...(structuredContent !== undefined && { data: redactor.json(structuredContent as JsonValue) }),
  };
}

export function describeProgress({ message, progress, total }: Progress): string {
  return message ?? (total === undefined ? String(progress) : `${progress} of ${total}`);
}

function textOf(block: ContentBlock): string {
  switch (block.type) {
    case "text":
      return block.text;
    case "image":
    case "audio":
      return `[${block.type} left out: ${sizeOf(block.data, block.mimeType)}]`;
    case "resource_link":
      return `[link to ${block.uri}] ${[block.name, block.description].filter(Boolean).join(": ")}`;
    case "resource": {
      const { resource } = block;
      if ("text" in resource) return `[resource ${resource.uri}]\n${resource.text}`;
      return `[resource ${resource.uri} left out: ${sizeOf(resource.blob, resource.mimeType)}]`;
    }
  }
}

function sizeOf(base64: string, mimeType = "binary data"): string {
  return `${Buffer.byteLength(base64, "base64")} bytes of ${mimeType}`;
}
