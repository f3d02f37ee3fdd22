import type { JsonValue } from "@crystal-tools/contract/runner";
import { exactInteger, isExactInteger, isJsonObject } from "@crystal-tools/schema";
import { parseJsonc } from "../../json/parse.ts";
import type { ParameterType } from "./types.ts";

function hasType(value: unknown, type: ParameterType): boolean {
  if (type === "integer") return Number.isInteger(value) || isExactInteger(value);
  if (type === "number") return Number.isFinite(value) || isExactInteger(value);
  if (type === "array") return Array.isArray(value);
  return type === "object" ? isJsonObject(value) : typeof value === type;
}

/** A default or an `enum` entry as a value of the parameter's type, or nothing if it cannot be one. */
export function asType(written: JsonValue, type: ParameterType): JsonValue | undefined {
  if (hasType(written, type)) return written;
  if (type === "string") return typeof written === "object" ? undefined : String(written);
  const parsed = typeof written === "string" ? parseText(written.trim()) : undefined;
  return hasType(parsed, type) ? parsed : undefined;
}

function parseText(text: string): JsonValue | undefined {
  if (/^-?[1-9]\d*$/.test(text) && !Number.isSafeInteger(Number(text))) return exactInteger(text);
  const parsed = parseJsonc(/^(?:true|false)$/i.test(text) ? text.toLowerCase() : text);
  return "fault" in parsed ? undefined : parsed.value;
}
