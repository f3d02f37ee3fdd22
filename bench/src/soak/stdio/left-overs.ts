import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import type { Scratch } from "../../scratch.ts";
import { HANG } from "./tools.ts";

export interface Process {
  readonly pid: number;
  readonly parent: number;
  readonly command: string;
}

export function allProcesses(): Process[] {
  const table = execFileSync("ps", ["-A", "-o", "pid=", "-o", "ppid=", "-o", "args="], { encoding: "utf8" });
  return Array.from(table.matchAll(/^ *(\d+) +(\d+) +(.*)$/gm), ([, pid, parent, command = ""]) => ({
    pid: Number(pid),
    parent: Number(parent),
    command,
  }));
}

/** The server's children, and any hanging tool that has lost its parent. */
export function processesOf(server: number): Process[] {
  return allProcesses().filter(({ parent, command }) => parent === server || command.includes(HANG));
}

/** All in the temporary folder, and the locks and half-written files in the home. */
export function temporaryFiles({ temporary, home }: Scratch): string[] {
  // The server removes expired questions meanwhile, on which Node's own recursive listing throws.
  const names = execFileSync("find", [home, "-ignore_readdir_race", "-printf", "%P\\n"], { maxBuffer: Infinity });
  return [...readdirSync(temporary), ...(names.toString().match(/^.*\.(tmp|lock)$/gm) ?? [])];
}
