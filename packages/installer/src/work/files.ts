import { rmSync, writeFileSync } from "node:fs";
import type { JsonObject, Note } from "@crystal-tools/contract/runner";
import { readBounded } from "@crystal-tools/files";
import { readJsonDocument } from "@crystal-tools/manifest";
import { errorFromNotes } from "@crystal-tools/store/internal";
import { failure } from "./job.ts";

export const MAX_FILE_BYTES: number = 64 * 2 ** 20;

export function readFile(file: string): Buffer {
  const read = readBounded(file, MAX_FILE_BYTES);
  if (read.kind === "content") return read.content;
  throw failure(`${file}: ${read.kind === "missing" ? "There is no such file." : read.reason}`);
}

/** Throws an error that names the file and the line. */
export function readJsonFile(file: string, content: Uint8Array = readFile(file)): JsonObject {
  const notes: Note[] = [];
  const document = readJsonDocument(content, { file, report: (note) => notes.push(note) });
  if (!document) throw errorFromNotes("not-changed", notes);
  return document.fields;
}

/** For a staged set, where a link may have the name. */
export function writeFile(file: string, content: Uint8Array | string): void {
  rmSync(file, { force: true, recursive: true });
  writeFileSync(file, content);
}

export function writeJsonFile(file: string, value: object): void {
  writeFile(file, `${JSON.stringify(value, null, 2)}\n`);
}
