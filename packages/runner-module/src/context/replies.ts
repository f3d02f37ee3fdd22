import { MOST_DATA_BYTES } from "@crystal-tools/contract/adapter";
import type { Gap, JsonValue, OutputImage, ToolOutput } from "@crystal-tools/contract/runner";
import { isJsonObject } from "@crystal-tools/manifest";
import type { Exports, Thrown } from "../protocol.ts";

// A set's code shares its realm with the guest runtime and can bend it, so each reply is checked here.

export function thrownIn(reply: unknown): Thrown | undefined {
  if (!isJsonObject(reply) || !isJsonObject(reply.thrown)) return undefined;
  return { message: textIn(reply.thrown.message), stack: textIn(reply.thrown.stack) };
}

export function readExports(reply: unknown): Exports {
  const { names, tools } = (readJson(reply) ?? {}) as Record<string, unknown>;
  const isTool = (tool: unknown): boolean => isJsonObject(tool) && isStrings(tool.exportedAs);
  if (isStrings(names) && Array.isArray(tools) && tools.every(isTool)) return { names, tools };
  throw new Error("its exports cannot be read.");
}

export function readJson(reply: unknown): unknown {
  const thrown = thrownIn(reply);
  if (thrown) throw new Error(thrown.message);
  return JSON.parse(textIn(reply));
}

export function readOutput(reply: unknown): ToolOutput {
  if (typeof reply === "string") return { text: reply };
  const thrown = thrownIn(reply);
  if (thrown || !isJsonObject(reply)) return { text: thrown?.message ?? "The reply cannot be read.", failed: true };
  const images =
    Array.isArray(reply.images) && reply.images.length > 0 ? Array.from(reply.images, readImage) : undefined;
  const text = textIn(reply.text);
  const gap = readGap(reply.gap, text);
  return { text, failed: reply.failed === true, images, data: readData(reply.json), gaps: gap && { text: gap } };
}

function readData(json: unknown): JsonValue | undefined {
  return typeof json === "string" && json.length <= MOST_DATA_BYTES ? JSON.parse(json) : undefined;
}

function readGap(gap: unknown, text: string): Gap | undefined {
  const { at, length } = (gap ?? {}) as Gap;
  return Number.isInteger(at) && Number.isInteger(length) && at >= 0 && at <= text.length && length > 0
    ? { at, length }
    : undefined;
}

/** An image may not name a path: the host would read it with its own rights. */
function readImage(image: unknown): OutputImage {
  const { mimeType, base64, data } = (image ?? {}) as Record<string, unknown>;
  if (typeof mimeType === "string") {
    if (typeof base64 === "string" && data === undefined) return { mimeType, base64 };
    // A copy, because the guest could still change bytes that it shares.
    if (data instanceof Uint8Array && base64 === undefined) return { mimeType, data: new Uint8Array(data) };
  }
  throw new Error("Each image needs a mimeType, and either base64 as a string or data as a Uint8Array.");
}

export function textIn(value: unknown): string {
  return typeof value === "string" ? value : "";
}

export function isStrings(value: unknown): value is string[] {
  return Array.isArray(value) && value.every((item) => typeof item === "string");
}
