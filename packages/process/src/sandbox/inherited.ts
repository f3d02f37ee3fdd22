import { readdirSync, readFileSync, readlinkSync } from "node:fs";
import { codeOf } from "@crystal-tools/files";
import type { Stdio } from "../supervision/spawn.ts";
import { isLinux } from "../system.ts";

const O_CLOEXEC = 0o2000000;

/**
 * On Linux, a descriptor that the host was started with, or that a native library has opened since, can pass on to its
 * children, and may lead to any file, socket or terminal. These are the ones that would reach a child now. Node cannot
 * close them for it, but can put others in their place.
 */
export function leakedDescriptors(stdio: Stdio): number[] {
  const open = isLinux ? readdirSync("/proc/self/fd").map(Number) : [];
  return open.filter((fd) => fd > 2 && (stdio[fd] ?? "ignore") === "ignore" && isInherited(fd));
}

function isInherited(fd: number): boolean {
  try {
    // Its fdinfo lists every watched folder, which can take longer than the call. Replacing it does no harm.
    if (readlinkSync(`/proc/self/fd/${fd}`) === "anon_inode:inotify") return true;
    const flags = /^flags:\s*(\d+)/m.exec(readFileSync(`/proc/self/fdinfo/${fd}`, "utf8"))?.[1] ?? "0";
    return (Number.parseInt(flags, 8) & O_CLOEXEC) === 0;
  } catch (error) {
    // The descriptor of the listing itself has been closed. Any other fault must not pass for "not inherited".
    if (codeOf(error) === "ENOENT") return false;
    throw error;
  }
}
