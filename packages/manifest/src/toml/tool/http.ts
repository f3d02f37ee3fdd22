import type { Declaration } from "@crystal-tools/contract/runner";
import { readHeaders } from "./headers.ts";
import { ToolReader } from "./reader.ts";
import type { HttpTool } from "./types.ts";

const KEYS = ["method", "url", "headers", "body"] as const;
/** @internal */
export const HTTP_METHODS: readonly string[] = ["GET", "POST", "PUT", "PATCH", "DELETE", "HEAD", "OPTIONS"];

/** Reads an entry whose executor is `http`. Gives nothing once it has reported an error. @internal */
export function readHttpTool(declaration: Declaration): HttpTool | undefined {
  const reader = new ToolReader(declaration, KEYS);
  const { fields } = reader;
  fields.require("url", 'Add one such as url = "https://api.example.com/health".');
  const method = fields.choice("method", HTTP_METHODS) ?? "GET";
  const url = reader.template(fields.at("url"), fields.string("url"), { env: true });
  const headers = readHeaders(fields, (at, source) => reader.template(at, source, { env: true }));
  const body = reader.template(fields.at("body"), fields.string("body"), { env: true });
  const tool = reader.finish();
  return tool && url && { ...tool, method, url, urlAt: fields.at("url"), headers, body };
}
