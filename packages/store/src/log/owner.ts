import { readFileSync, readlinkSync } from "node:fs";
import { hostname } from "node:os";
import { codeOf, isAbsence, isDenial, statOf } from "@crystal-tools/files";
import { newLogId } from "./logged-call.ts";

/** How often a host with running calls touches its journal, for those who cannot see its process. */
export const HEARTBEAT_MS = 10_000;
const SILENT_MS = 6 * HEARTBEAT_MS;

const NAME = /^([^_]+)_(\d+)_(\d*)_\w+\.jsonl$/;

let machine: string | undefined;

/** A new name for a journal, which says who owns it: the machine, the process, and when that process began. */
export function journalName(): string {
  return `${machineId()}_${process.pid}_${startOf(process.pid) ?? ""}_${newLogId()}.jsonl`;
}

/** Whether `file`, called `name`, is the journal of a host that has died. */
export function isAbandoned(name: string, file: string): boolean {
  const [, owner, pid, start] = NAME.exec(name) ?? [];
  if (owner === undefined) return false;
  if (owner === machineId()) {
    if (!exists(Number(pid))) return true;
    // The number may have gone to another process since.
    const now = startOf(Number(pid));
    if (start && now !== undefined) return now !== start;
  }
  return Date.now() - (statOf(file)?.mtimeMs ?? Date.now()) > SILENT_MS;
}

/** The same wherever process numbers mean the same. Containers share a boot, and may share a host name. */
function machineId(): string {
  try {
    return (machine ??= [
      readFileSync("/proc/sys/kernel/random/boot_id", "utf8").slice(0, 8),
      readlinkSync("/proc/self/ns/pid").replace(/\D/g, ""),
    ].join("-"));
  } catch (error) {
    // A shortage would leave this host with another id than its neighbours, for good.
    if (!isAbsence(error) && !isDenial(error)) throw error;
    return (machine = hostname().replace(/[^a-z\d]/gi, "-") || "-");
  }
}

/** In clock ticks since the boot. Only Linux tells, and a process that has exited but was not reaped has none. */
function startOf(pid: number): string | undefined {
  try {
    const stat = readFileSync(`/proc/${pid}/stat`, "latin1");
    const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
    return fields[0] === "Z" ? "exited" : fields[19];
  } catch {
    return undefined;
  }
}

function exists(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === "EPERM";
  }
}
