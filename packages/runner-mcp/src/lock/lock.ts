import { readFileSync, statSync } from "node:fs";
import type { Note, Problem } from "@crystal-tools/contract/runner";
import { Fields, MAX_JSON_BYTES, readJsonDocument } from "@crystal-tools/manifest";
import { type Definition, definitionsIn, type Era, sorted } from "./definition.ts";

export const LOCK_FILE = "tools.lock.json";
const VERSION = 1;

/** What a server said when it was pinned. It holds every tool, so a change to `include` needs no new pin. */
export interface Lock {
  readonly era: Era;
  readonly instructions: string | undefined;
  readonly tools: ReadonlyMap<string, Definition>;
}

/** Sorted by name, so that a server that lists in another order changes nothing. Throws if it could not be read back. */
export function formatLock({ era, instructions, tools }: Lock): string {
  const text = `${JSON.stringify({ version: VERSION, era, instructions, tools: sorted(tools) }, null, 2)}\n`;
  if (Buffer.byteLength(text) > MAX_JSON_BYTES) {
    throw new Error("The server's definitions are over the limit of 4 MiB.");
  }
  return text;
}

/** Gives the lock, or why the set has none that can be used. */
export function readLock(file: string, set: string): Lock | Problem {
  const notPinned = (why: string, location?: Problem["location"]): Problem => ({
    level: "warning",
    code: "not-pinned",
    message: `${why} Its tools are left out until you pin it: crystal-tools pin ${set}`,
    location,
  });

  let content: Uint8Array;
  try {
    const stats = statSync(file, { throwIfNoEntry: false });
    if (!stats) return notPinned(`This set has no ${LOCK_FILE}.`);
    // Reading a named pipe would never end.
    if (!stats.isFile() || stats.size > MAX_JSON_BYTES) {
      return notPinned("This is not a file of up to 4 MiB.", { file });
    }
    content = readFileSync(file);
  } catch (error) {
    return notPinned(`${(error as Error).message}.`, { file });
  }

  const faults: Note[] = [];
  const lock = parseLock(content, file, (note) => note.level === "error" && faults.push(note));
  return lock ?? notPinned(faults[0]?.message ?? "", { file, line: faults[0]?.line, column: faults[0]?.column });
}

function parseLock(content: Uint8Array, file: string, report: (note: Note) => void): Lock | undefined {
  const document = readJsonDocument(content, { file, report });
  if (!document) return undefined;
  const fields = new Fields(document, ["version", "era", "instructions", "tools"]);
  for (const key of ["version", "era", "tools"] as const) fields.require(key, "This file is not one that pin wrote.");
  if (fields.raw("version") !== VERSION) {
    fields.error(fields.at("version"), "wrong-value", `This program reads version ${VERSION}, and may need upgrading.`);
  }
  const era = fields.choice("era", ["legacy", "modern"]);
  const tools = fields.array("tools");
  const instructions = fields.string("instructions");
  return era && tools && !fields.failed ? { era, instructions, tools: definitionsIn(tools) } : undefined;
}
