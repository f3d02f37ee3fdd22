import path from "node:path";
import type { Note } from "@crystal-tools/contract/runner";
import { MAX_JSON_BYTES, parseToolsTest, type TestCase } from "@crystal-tools/manifest";
import { readBounded } from "@crystal-tools/store";
import type { CallResult } from "../api/call.ts";
import type { PlannedSet } from "../discovery/planned-set.ts";

const SHOWN_LENGTH = 2000;

/** Gives nothing if the set has no `tools.test.json`, and no cases if it has a broken one. */
export function readCases({ name, directory }: PlannedSet, notes: Note[]): TestCase[] | undefined {
  const file = path.join(directory, "tools.test.json");
  const read = readBounded(file, MAX_JSON_BYTES);
  if (read.kind === "missing") return undefined;
  if (read.kind === "content") {
    return parseToolsTest(read.content, { file, set: name, report: (note) => notes.push(note) }) ?? [];
  }
  notes.push({ level: "error", code: "unreadable", message: read.reason, set: name, file });
  return [];
}

/** How a result falls short of what a case expects, if it does. */
export function shortfall({ expect }: TestCase, { status, text }: CallResult): string | undefined {
  const got = quote(text);
  if (status !== expect.status) return `Expected ${expect.status}, got ${status}: ${got}`;
  if (expect.text !== undefined && text !== expect.text) return `Expected the text ${quote(expect.text)}, got ${got}`;
  if (expect.contains !== undefined && !text.includes(expect.contains)) {
    return `Expected ${quote(expect.contains)} in ${got}`;
  }
  return undefined;
}

function quote(text: string): string {
  return JSON.stringify(text.length > SHOWN_LENGTH ? `${text.slice(0, SHOWN_LENGTH)}...` : text);
}
