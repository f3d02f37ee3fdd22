import { readdirSync, readFileSync, readlinkSync } from "node:fs";
import { isLinux } from "../system.ts";
import { printedBy } from "./printed-by.ts";

export interface ProcessRow {
  readonly pid: number;
  readonly parent: number;
  readonly group: number;
  /** Known on Linux only. */
  readonly session?: number;
}

/** The processes that are running, or nothing where the system will not say. */
type ProcessTable = readonly ProcessRow[] | undefined;

const GATHER_MS = 5;
let nextReading: Promise<ProcessTable> | undefined;

/** Reads the table afresh. Callers that ask together share a reading, since a closing host ends many trees at once. */
export function readProcessTable(): Promise<ProcessTable> {
  nextReading ??= new Promise((gathered) => setTimeout(gathered, GATHER_MS))
    .then(() => {
      nextReading = undefined;
      return isLinux ? readProc() : readPs();
    })
    .catch(() => undefined);
  return nextReading;
}

function readProc(): ProcessTable {
  // In a container that sees another's /proc, the numbers there would name the wrong processes.
  if (readlinkSync("/proc/self") !== String(process.pid)) return undefined;
  return readdirSync("/proc").flatMap((name) => (/^\d+$/.test(name) ? readProcEntry(name) : []));
}

function readProcEntry(pid: string): ProcessRow[] {
  try {
    const stat = readFileSync(`/proc/${pid}/stat`, "utf8");
    // The program's name comes first, in brackets, and may hold anything.
    const [state, parent, group, session] = stat.slice(stat.lastIndexOf(")") + 2).split(" ", 4);
    if (state === "Z") return [];
    return [{ pid: Number(pid), parent: Number(parent), group: Number(group), session: Number(session) }];
  } catch {
    return []; // It ended after the folder was listed.
  }
}

export async function readPs(): Promise<ProcessTable> {
  const columns = ["pid=", "ppid=", "pgid=", "stat="].flatMap((column) => ["-o", column]);
  const text = await printedBy("/bin/ps", ["-A", ...columns], { cwd: "/", env: {} });
  if (text === undefined) return undefined;
  return Array.from(text.matchAll(/^ *(\d+) +(\d+) +(\d+) +[^Z ]/gm), ([, pid, parent, group]) => ({
    pid: Number(pid),
    parent: Number(parent),
    group: Number(group),
  }));
}
