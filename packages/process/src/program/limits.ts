import { readFileSync } from "node:fs";
import { type Environment, environmentOf } from "@crystal-tools/contract/runner";
import { isLinux, isWindows } from "../system.ts";

const KiB = 1024;
/** Linux takes this much in one argument or variable, its closing NUL included. */
const LINUX_STRING_BYTES = 128 * KiB;
const WINDOWS_UNITS = 32_767;
/** Below this, no system's total is in doubt, and the environment need not be measured. */
const SURELY_FITS = 32 * KiB;
/** Room for the program's path, its interpreter and the `CRYSTAL_*` variables. */
const RESERVE = 8 * KiB;
const POINTER_BYTES = 8;

/**
 * Says why the system would refuse these arguments and added variables, or nothing if it would take them. The answer
 * follows a subject: `"query" ${answer}`. Ask about each value, to name the one at fault, and then about them all.
 */
export function whyUnpassable(
  args: readonly string[],
  env: Environment = {},
  baseEnv?: Environment,
): string | undefined {
  const variables = assignments(env);
  const strings = [...args, ...variables];
  if (strings.some((text) => text.includes("\0"))) return "holds a NUL character, which a process cannot be given";

  if (isWindows) {
    const commandLine = args.reduce((units, arg) => units + arg.length + ' ""'.length, 0);
    const fits = commandLine < WINDOWS_UNITS - KiB && variables.every((text) => text.length < WINDOWS_UNITS);
    return fits ? undefined : tooLong(`${WINDOWS_UNITS} characters`);
  }
  const bytes = size(strings);
  if (bytes <= SURELY_FITS) return undefined;
  if (isLinux && strings.some((text) => Buffer.byteLength(text) >= LINUX_STRING_BYTES)) {
    return tooLong(`${LINUX_STRING_BYTES / KiB} KiB in one value`);
  }
  const limit = totalLimit();
  const fits = bytes + size(assignments(environmentOf({ env: baseEnv }))) + RESERVE <= limit;
  return fits ? undefined : tooLong(`${limit / KiB} KiB of arguments and environment`);
}

function tooLong(limit: string): string {
  return `is too long to pass to a process: this system takes ${limit}`;
}

function assignments(env: Environment): string[] {
  return Object.entries(env).flatMap(([name, value]) => (value === undefined ? [] : `${name}=${value}`));
}

function size(strings: readonly string[]): number {
  return strings.reduce((bytes, text) => bytes + Buffer.byteLength(text) + 1 + POINTER_BYTES, 0);
}

/** Linux allows a quarter of the stack, between 128 KiB and 6 MiB. macOS allows 1 MiB, and the BSDs less. */
function totalLimit(): number {
  if (!isLinux) return process.platform === "darwin" ? 1024 * KiB : 256 * KiB;
  return Math.min(Math.max(linuxStackBytes() / 4, 128 * KiB), 6144 * KiB);
}

function linuxStackBytes(): number {
  try {
    return Number(/^Max stack size +(\d+)/m.exec(readFileSync("/proc/self/limits", "utf8"))?.[1] ?? Infinity);
  } catch {
    return 8192 * KiB;
  }
}
