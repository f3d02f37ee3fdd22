import type { Note } from "@crystal-tools/contract/runner";
import { isJsonObject } from "@crystal-tools/manifest";
import { readBounded } from "../files/read-file.ts";
import { logFiles } from "./call-log.ts";
import type { LoggedCall } from "./logged-call.ts";

const MAX_BYTES = 256 * 2 ** 20;

/** The newest `limit` calls, oldest first. Reads backwards, and no further than it must. */
export function readLog(
  home: string,
  { tool, limit = Infinity }: { tool?: string; limit?: number },
): { calls: LoggedCall[]; notes: Note[] } {
  const calls: LoggedCall[] = [];
  const notes: Note[] = [];
  for (const file of logFiles(home)) {
    if (calls.length >= limit) break;
    const read = readBounded(file, MAX_BYTES);
    if (read.kind === "refused") notes.push({ level: "warning", code: "unreadable", message: read.reason, file });
    if (read.kind !== "content") continue;

    const lines = read.content.toString().split("\n");
    const damaged: number[] = [];
    for (let line = lines.length; line > 0 && calls.length < limit; line--) {
      const text = lines[line - 1]?.trim();
      const call = text ? parseLine(text) : undefined;
      if (text && !call) damaged.push(line);
      if (call && (tool === undefined || call.tool === tool)) calls.push(call);
    }
    if (damaged.length === 0) continue;
    const message = `Skipped what is not a whole record: this line, and ${damaged.length - 1} more.`;
    notes.push({ level: "warning", code: "damaged", message, file, line: damaged.at(-1) });
  }
  return { calls: calls.reverse(), notes };
}

function parseLine(line: string): LoggedCall | undefined {
  try {
    const value: unknown = JSON.parse(line);
    const isCall =
      isJsonObject(value) && [value.time, value.tool, value.status].every((field) => typeof field === "string");
    return isCall ? (value as unknown as LoggedCall) : undefined;
  } catch {
    return undefined;
  }
}
