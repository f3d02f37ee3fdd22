import type { ToolImage } from "../define-tool.ts";
import { describeError } from "./describe-error.ts";

/** The limit on a result's data, as JSON in UTF-8. @internal */
export const MOST_DATA_BYTES: number = 2 ** 20;

/** What a tool's return value means. */
export interface Answer {
  readonly text: string;
  readonly images: readonly ToolImage[];
  readonly failed: boolean;
  /** The data, if there is any. */
  readonly json?: string;
}

const RESULT_KEYS = new Set(["text", "images", "failed", "data"]);

/** Throws, with what to return instead, if the value is no result. */
export function readAnswer(value: unknown, mayHaveImages: boolean): Answer {
  if (typeof value === "string" || value === undefined) return { text: value ?? "", images: [], failed: false };
  if (Array.isArray(value)) return { text: "", images: [], failed: false, json: jsonOf(value) };
  const result = resultObject(value);
  const answer = readMembers(result, mayHaveImages);
  if (Object.keys(result).every((key) => RESULT_KEYS.has(key))) {
    return result.data === undefined ? answer : { ...answer, json: jsonOf(result.data) };
  }
  // As JSON, an image's bytes would be a number each.
  if (answer.images.some((image) => image && "data" in image)) return answer;
  try {
    return { ...answer, json: jsonOf(result) };
  } catch (error) {
    if (result.text !== undefined || answer.images.length > 0) return answer;
    throw error;
  }
}

function resultObject(value: unknown): Record<string, unknown> {
  const wrong = (what: string, fix = "Return a string, an array or an object."): Error =>
    new TypeError(`The tool returned ${what}. ${fix}`);
  if (value === null) throw wrong("null");
  if (typeof value !== "object") throw wrong(`a ${typeof value}`);
  if (ArrayBuffer.isView(value)) throw wrong("bytes", "Turn them into a string.");
  if (Symbol.asyncIterator in value || value instanceof Iterator) {
    throw wrong("a generator or a stream", "Return the whole result, and report steps with context.progress.");
  }
  return value as Record<string, unknown>;
}

function readMembers(result: Record<string, unknown>, mayHaveImages: boolean): Answer {
  const { text = "", images = [], failed = false } = result;
  const wrong = (what: string): Error =>
    new TypeError(`The tool returned ${what}. If that is part of its data, return { data: ... }.`);
  if (typeof text !== "string") throw wrong('a "text" that is not a string');
  if (typeof failed !== "boolean") throw wrong('a "failed" that is neither true nor false');
  if (!Array.isArray(images)) throw wrong('"images" that are not an array');
  if (images.length > 0 && !mayHaveImages) throw wrong('"images" from invoke, and only invokeMultimodal may');
  return { text, images: images as ToolImage[], failed };
}

function jsonOf(data: unknown): string {
  let json: string | undefined;
  try {
    json = JSON.stringify(data);
  } catch (error) {
    throw new TypeError(`The tool's data cannot be written as JSON: ${describeError(error)}`);
  }
  if (json === undefined) throw new TypeError(`The tool's data cannot be written as JSON: it is a ${typeof data}.`);
  if (isTooLarge(json)) throw new RangeError("The tool's data is larger than 1 MiB as JSON. Return less of it.");
  return json;
}

/** A UTF-16 unit takes one to three bytes, so most texts need not be encoded to know. */
function isTooLarge(json: string): boolean {
  if (json.length * 3 <= MOST_DATA_BYTES) return false;
  return json.length > MOST_DATA_BYTES || new TextEncoder().encode(json).length > MOST_DATA_BYTES;
}
