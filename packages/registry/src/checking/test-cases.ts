import path from "node:path";
import type { JsonValue, Note } from "@crystal-tools/contract/runner";
import { readBounded } from "@crystal-tools/files";
import { MAX_JSON_BYTES, parseToolsTest, type TestCase } from "@crystal-tools/manifest";
import type { PlannedSet } from "@crystal-tools/sets/internal";
import { canonicalJson } from "@crystal-tools/store";

const SHOWN_LENGTH = 2000;

/** Has no `cases` if the set has no `tools.test.json`, and none in them if it has a broken one. */
export function readCases({ name, directory }: PlannedSet): { cases?: TestCase[]; notes: Note[] } {
  const file = path.join(directory, "tools.test.json");
  const read = readBounded(file, MAX_JSON_BYTES);
  if (read.kind === "missing") return { notes: [] };
  if (read.kind === "refused") {
    return { cases: [], notes: [{ level: "error", code: "unreadable", message: read.reason, set: name, file }] };
  }
  const notes: Note[] = [];
  return { cases: parseToolsTest(read.content, { file, set: name, report: (note) => notes.push(note) }) ?? [], notes };
}

/** How a result falls short of what a case expects, if it does. */
export function shortfall(
  { expect }: TestCase,
  { status, text, data }: { status: string; text: string; data?: JsonValue },
): string | undefined {
  const got = quote(text);
  if (status !== expect.status) return `Expected ${expect.status}, got ${status}: ${got}`;
  if (expect.text !== undefined && text !== expect.text) return `Expected the text ${quote(expect.text)}, got ${got}`;
  if (expect.contains !== undefined && !text.includes(expect.contains)) {
    return `Expected ${quote(expect.contains)} in ${got}`;
  }
  if (expect.data !== undefined && (data === undefined || canonicalJson(data) !== canonicalJson(expect.data))) {
    return `Expected the data ${cut(JSON.stringify(expect.data))}, got ${cut(JSON.stringify(data) ?? "none")}`;
  }
  return undefined;
}

/** Why a case cannot pass, whatever its tool gives. */
export function faultOfCase({ expect: { unknown } }: TestCase): string | undefined {
  const keys = unknown?.map(quote).join(", ");
  return keys && `Nothing checks ${keys}. Write "status", "text", "contains" or "data", inside "expect".`;
}

function quote(text: string): string {
  return JSON.stringify(cut(text));
}

function cut(text: string): string {
  return text.length > SHOWN_LENGTH ? `${text.slice(0, SHOWN_LENGTH)}...` : text;
}
