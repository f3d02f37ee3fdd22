import { readdirSync, readFileSync } from "node:fs";
import type { Stdio } from "../supervision/spawn.ts";
import { isLinux } from "../system.ts";

const O_CLOEXEC = 0o2000000;

/** Node opens nothing that a child would inherit, so the list cannot grow once the host has started. */
let inherited: readonly number[] | undefined;

/**
 * On Linux, a descriptor that the host was started with can pass on to its children, and may lead to any file or
 * socket. These are the ones that would reach a child. Node cannot close them for it, but can put others in their place.
 */
export function leakedDescriptors(stdio: Stdio): number[] {
  inherited ??= isLinux ? readdirSync("/proc/self/fd").map(Number).filter(isInherited) : [];
  return inherited.filter((fd) => (stdio[fd] ?? "ignore") === "ignore");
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
