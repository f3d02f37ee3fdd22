import type { JsonValue, RateLimit } from "@crystal-tools/contract/runner";
import type { Fields } from "../../fields.ts";

const UNIT_MS = new Map([
  ["ms", 1],
  ["s", 1000],
  ["m", 60_000],
  ["h", 3_600_000],
  ["d", 86_400_000],
]);

const A_COUNT = "a whole number from 1 up, such as 10";
const A_WINDOW = 'a length of time such as "500ms", "30s", "1m", "2h" or "1d"';

export function readRateLimit(tool: Fields): RateLimit | undefined {
  const fields = tool.section("rate_limit", ["requests", "window"]);
  if (!fields) return undefined;
  const positive = (key: "requests" | "window", parse: (written: JsonValue) => number, expected: string): number => {
    if (!fields.require(key, `Write ${expected}.`)) return 0;
    const value = parse(fields.raw(key) ?? null);
    if (!Number.isSafeInteger(value) || value <= 0) fields.wrongType(fields.at(key), expected, fields.raw(key));
    return value;
  };
  return { requests: positive("requests", parseCount, A_COUNT), windowMs: positive("window", parseWindow, A_WINDOW) };
}

function parseCount(written: JsonValue): number {
  if (typeof written === "number") return written;
  return typeof written === "string" && /^\d+$/.test(written.trim()) ? Number(written) : Number.NaN;
}

function parseWindow(written: JsonValue): number {
  const match = typeof written === "string" ? /^(\d+(?:\.\d+)?) *([a-z]+)$/.exec(written.trim().toLowerCase()) : null;
  return Math.round(Number(match?.[1]) * (UNIT_MS.get(match?.[2] ?? "") ?? Number.NaN));
}
