import { readdirSync, renameSync, rmSync } from "node:fs";
import path from "node:path";
import { isAbsence } from "@crystal-tools/files";
import { ENDED, journalFolder } from "./journal.ts";
import { LineFile } from "./lines.ts";
import { appendOnce, callLogFile, logFiles } from "./log-file.ts";
import { type LoggedCall, parseCall } from "./logged-call.ts";
import { isAbandoned, journalName } from "./owner.ts";

/** Moves the calls that dead hosts left running into the log. False if some must wait for another try. */
export function recoverInterrupted(home: string): boolean {
  try {
    return abandonedJournals(home)
      .map((journal) => recover(journal, home))
      .every(Boolean);
  } catch {
    return false;
  }
}

/** The calls that dead hosts left running and that are not in the log, for a reader who cannot move them there. */
export function unrecovered(home: string): LoggedCall[] {
  return abandonedJournals(home).flatMap((journal) => {
    try {
      return [...unloggedIn(journal, home)];
    } catch {
      return [...startsIn(journal).values()]; // The log itself cannot be read.
    }
  });
}

function recover(journal: string, home: string): boolean {
  // Under a name of ours no other host takes it, and if we die too it is abandoned again.
  const claimed = path.join(path.dirname(journal), journalName());
  try {
    renameSync(journal, claimed);
  } catch (error) {
    return isAbsence(error);
  }
  try {
    for (const call of unloggedIn(claimed, home)) appendOnce(callLogFile(home), JSON.stringify(call));
    rmSync(claimed);
    return true;
  } catch {
    renameSync(claimed, journal);
    return false;
  }
}

function abandonedJournals(home: string): string[] {
  const folder = journalFolder(home);
  try {
    return readdirSync(folder)
      .filter((name) => isAbandoned(name, path.join(folder, name)))
      .map((name) => path.join(folder, name));
  } catch (error) {
    if (isAbsence(error)) return [];
    throw error;
  }
}

function startsIn(journal: string): Map<string | undefined, LoggedCall> {
  using lines = LineFile.open(journal);
  const calls = lines?.forwards().flatMap(({ text }) => (text.startsWith(ENDED) ? [] : [parseCall(text)]));
  return new Map(calls?.filter((call) => call !== undefined).map((call) => [call.id, call]));
}

/** A host may have died after it logged a call's end, and before it marked the start. */
function unloggedIn(journal: string, home: string): Iterable<LoggedCall> {
  const started = startsIn(journal);
  for (const file of started.size > 0 ? logFiles(home) : []) {
    using lines = LineFile.open(file);
    for (const { text } of lines?.forwards() ?? []) {
      // Half a line may hold the id, and is no record.
      const id = /"id":"(.*?)"/.exec(text)?.[1];
      if (id !== undefined && started.has(id) && parseCall(text)) started.delete(id);
    }
  }
  return started.values();
}
