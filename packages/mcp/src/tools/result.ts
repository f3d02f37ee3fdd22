import { type CallResult, type CatalogEntry, forModel } from "@crystal-tools/host";
import type { CallToolResult } from "@modelcontextprotocol/server";
import { MAX_OUTGOING_BYTES, wireSize } from "../wire/limits.ts";
import type { Client } from "./client.ts";

export function toToolResult(
  result: CallResult,
  client: Client,
  findEntry: () => CatalogEntry | undefined,
): CallToolResult {
  const isError = result.status !== "success";
  const shown = forModel(result);
  const data = client.structured ? structuredContentOf(result.data, shown.text, client) : undefined;
  // Clients check `structuredContent` against the listed schema even in an error, and only a success is known to fit.
  const structured = data !== undefined && !(isError && findEntry()?.outputSchema) ? { structuredContent: data } : {};
  return { content: contentOf(shown, structured), ...structured, isError };
}

/** An empty object keeps a client that `parsesText` from failing on a text such as `42` or `[]`. */
function structuredContentOf(data: unknown, text: string, { parsesText }: Client): unknown {
  if (isPlainObject(data)) return data;
  try {
    return parsesText && !isPlainObject(JSON.parse(text)) ? {} : undefined;
  } catch {
    return undefined;
  }
}

function contentOf({ text, images }: Pick<CallResult, "text" | "images">, beside: object): CallToolResult["content"] {
  if (images.length === 0) return [{ type: "text", text }];

  const size = images.reduce((sum, image) => sum + image.base64.length, wireSize([text, beside]));
  if (size > MAX_OUTGOING_BYTES) {
    const count = images.length === 1 ? "1 image" : `${images.length} images`;
    const notice = `[${count} left out: the result would be over the 10 MB that one MCP message can carry]`;
    return [{ type: "text", text: text ? `${text}\n${notice}` : notice }];
  }
  const parts = images.map(({ mimeType, base64 }) => ({ type: "image" as const, mimeType, data: base64 }));
  // Some providers reject an empty block of text.
  return text ? [{ type: "text", text }, ...parts] : parts;
}

/** A long integer is kept as raw JSON, which is an object only to `typeof`. */
function isPlainObject(value: unknown): boolean {
  return typeof value === "object" && value !== null && !Array.isArray(value) && !JSON.isRawJSON(value);
}
