import type { JsonValue } from "@crystal-tools/contract/runner";
import { parse, TomlDate } from "smol-toml";
import { spellingOf } from "../../fields.ts";
import { MAX_DEPTH } from "../../limits.ts";
import { decodeText, type Encoding } from "../../text/encoding.ts";
import { syntaxFault, type TomlFault } from "./fault.ts";

/** A table as smol-toml gives it, with no prototype. */
export type Table = Record<string, unknown>;

export interface TomlFile {
  readonly text: string;
  readonly encoding: Encoding;
  readonly root: Table;
}

export function readToml(content: Uint8Array | string): TomlFile | { readonly fault: TomlFault } {
  const decoded = decodeText(content);
  if ("error" in decoded) return { fault: { code: "encoding", message: decoded.error, line: decoded.line } };
  // smol-toml keeps CRLF inside a multi-line string, where the CR would break a command.
  const source = decoded.text.replace(/\r\n?/g, "\n");
  try {
    return { ...decoded, root: parse(source, { integersAsBigInt: "asNeeded" }) };
  } catch (error) {
    return { fault: syntaxFault(error, source) };
  }
}

export function isTable(value: unknown): value is Table {
  return typeof value === "object" && value !== null && !Array.isArray(value) && !(value instanceof TomlDate);
}

/** The string under a key, however the key is spelled. */
export function stringAt(table: unknown, key: string): string | undefined {
  const value = isTable(table) ? table[spellingOf(table, key) ?? key] : undefined;
  return typeof value === "string" ? value : undefined;
}

/** `depth` counts the tables and arrays around the value. */
export function nestsTooDeep(value: unknown, depth: number): boolean {
  if (!Array.isArray(value) && !isTable(value)) return false;
  return depth >= MAX_DEPTH || Object.values(value).some((item) => nestsTooDeep(item, depth + 1));
}

/** What JSON lacks becomes text: a date, an integer beyond 2^53, `inf` and `nan`. */
export function toJson(value: unknown): JsonValue {
  if (typeof value === "string" || typeof value === "boolean") return value;
  if (typeof value === "number" && Number.isFinite(value)) return value;
  if (Array.isArray(value)) return value.map(toJson);
  if (isTable(value)) return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, toJson(item)]));
  return value instanceof TomlDate ? value.toISOString() : String(value);
}
