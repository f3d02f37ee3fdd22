import path from "node:path";
import type { JsonValue } from "@crystal-tools/contract/runner";
import { valueAsText } from "@crystal-tools/manifest/toml";
import { isNested } from "./fields.ts";

/** A piece of a body: text, or the content of a file that the fence has passed. */
export type Chunk = string | { readonly file: string };

export const BYTES_TYPE = "application/octet-stream";

/** The usual uploads, by extension. Servers refuse a photo or a document whose part does not say what it is. */
const FILE_TYPES: Readonly<Record<string, string>> = {
  ".csv": "text/csv",
  ".gif": "image/gif",
  ".html": "text/html",
  ".jpeg": "image/jpeg",
  ".jpg": "image/jpeg",
  ".json": "application/json",
  ".mp3": "audio/mpeg",
  ".mp4": "video/mp4",
  ".pdf": "application/pdf",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain",
  ".wav": "audio/wav",
  ".webp": "image/webp",
  ".xml": "application/xml",
  ".zip": "application/zip",
};

export type Part = { readonly name: string } & ({ readonly file: string } | { readonly value: JsonValue });

/** Lays out RFC 7578 without reading a file. `FormData` would tell its length only once it had been written. */
export function multipartChunks(parts: readonly Part[], boundary: string): Chunk[] {
  const chunks = parts.flatMap((part) => {
    const head = `--${boundary}\r\nContent-Disposition: form-data; name=${quoted(part.name)}`;
    if (!("file" in part)) {
      const type = isNested(part.value) ? "\r\nContent-Type: application/json" : "";
      return `${head}${type}\r\n\r\n${valueAsText(part.value)}\r\n`;
    }
    const name = quoted(path.basename(part.file));
    const type = FILE_TYPES[path.extname(part.file).toLowerCase()] ?? BYTES_TYPE;
    return [`${head}; filename=${name}\r\nContent-Type: ${type}\r\n\r\n`, { file: part.file }, "\r\n"];
  });
  return [...chunks, `--${boundary}--\r\n`];
}

/** As browsers write a name, but for a backslash, which some servers take to escape the closing quote. */
function quoted(name: string): string {
  return `"${name.replace(/["\\\r\n]/g, encodeURIComponent)}"`;
}
