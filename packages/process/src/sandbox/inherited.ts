import { readdirSync, readFileSync } from "node:fs";
import type { Command } from "../supervision/spawn.ts";
import { isLinux } from "../system.ts";

const O_CLOEXEC = 0o2000000;

/** Node opens nothing that a child would inherit, so the list cannot grow once the host has started. */
let inherited: readonly number[] | undefined;

/**
 * On Linux, a descriptor that the host was started with can pass on to its children, and may lead to any file or
 * socket. Neither Node nor bubblewrap can close one, and `sh` only those below 10, so such a host goes through bash.
 */
export function closingInherited(command: Command, findBash: () => string): Command {
  inherited ??= isLinux ? readdirSync("/proc/self/fd").map(Number).filter(isInherited) : [];
  const { program, args, stdio } = command;
  // Node's channel goes after the rest, wherever it is listed.
  const channel = stdio.includes("ipc") ? stdio.length - (stdio.at(-1) === "ipc" ? 1 : 0) : undefined;
  const unused = inherited.filter((fd) => fd !== channel && ["ignore", "ipc", undefined].includes(stdio[fd] as string));
  if (unused.length === 0) return command;
  const script = `exec "$@" ${unused.map((fd) => `${fd}>&-`).join(" ")}`;
  return { ...command, program: findBash(), args: ["--norc", "-c", script, "bash", program, ...args] };
}

function isInherited(fd: number): boolean {
  try {
    const flags = /^flags:\s*(\d+)/m.exec(readFileSync(`/proc/self/fdinfo/${fd}`, "utf8"))?.[1] ?? "0";
    return fd > 2 && (Number.parseInt(flags, 8) & O_CLOEXEC) === 0;
  } catch (error) {
    // The descriptor of the listing itself has been closed. Any other fault must not pass for "not inherited".
    if ((error as NodeJS.ErrnoException).code === "ENOENT") return false;
    throw error;
  }
}
