import { readdirSync, renameSync, rmSync } from "node:fs";
import path from "node:path";
import { codeOf, readBounded } from "@crystal-tools/files";
import { ENDED, journalFolder } from "./journal.ts";
import { LogFile, logFiles, MAX_LOG_BYTES } from "./log-file.ts";
import { type LoggedCall, parseCall } from "./logged-call.ts";
import { isAbandoned, journalName } from "./owner.ts";

/**
 * Moves the calls that dead hosts left running into the log. Gives those that it could not move, so that a reader who
 * may not write still sees them.
 */
export function recoverInterrupted(home: string): LoggedCall[] {
  const log = new LogFile(home);
  try {
    return abandonedJournals(home).flatMap((journal) => recover(journal, home, log));
  } finally {
    log.close();
  }
}

function recover(journal: string, home: string, log: LogFile): LoggedCall[] {
  // Under a name of ours no other host takes it, and if we die too it is abandoned again.
  const claimed = path.join(path.dirname(journal), journalName());
  let file = journal;
  try {
    log.check();
    renameSync(journal, claimed);
    file = claimed;
    for (const call of unloggedIn(claimed, home)) log.append(JSON.stringify(call), Infinity);
    rmSync(claimed);
    return [];
  } catch (error) {
    return codeOf(error) === "ENOENT" ? [] : unloggedIn(file, home);
  }
}

function abandonedJournals(home: string): string[] {
  const folder = journalFolder(home);
  try {
    return readdirSync(folder)
      .filter((name) => isAbandoned(name, path.join(folder, name)))
      .map((name) => path.join(folder, name));
  } catch {
    return [];
  }
}

/** A host may have died after it logged a call's end, and before it marked the start. */
function unloggedIn(journal: string, home: string): LoggedCall[] {
  const lines = contentOf(journal).toString().split("\n");
  const started = lines.flatMap((line) => (line.startsWith(ENDED) ? [] : (parseCall(line) ?? [])));
  if (started.length === 0) return [];
  const logged = logFiles(home).map(contentOf);
  return started.filter(({ id }) => !logged.some((content) => content.includes(`"id":${JSON.stringify(id)}`)));
}

function contentOf(file: string): Buffer {
  const read = readBounded(file, MAX_LOG_BYTES);
  return read.kind === "content" ? read.content : Buffer.alloc(0);
}
