import { ask } from "../host.ts";
import { missing } from "../missing.ts";
import { queueMicrotask } from "../timers.ts";

/** Enough of `process` for the libraries that look at it. */
export function createProcess(): object {
  const output = {
    isTTY: false,
    write(text: unknown): boolean {
      ask("log", String(text).replace(/\n$/, ""));
      return true;
    },
  };
  const nanoseconds = (): bigint => BigInt(Date.now()) * 1_000_000n;
  const hrtime = ([seconds, rest] = [0, 0]): number[] => {
    const passed = nanoseconds() - BigInt(seconds) * 1_000_000_000n - BigInt(rest);
    return [Number(passed / 1_000_000_000n), Number(passed % 1_000_000_000n)];
  };
  const listen = (): object => process;
  const process = {
    ...ask<object>("system"),
    env: Object.fromEntries(ask<[string, string][]>("variables")),
    argv: [],
    execArgv: [],
    stdout: output,
    stderr: output,
    cwd: () => ask<string>("cwd"),
    nextTick: (callback: (...args: unknown[]) => void, ...args: unknown[]) => queueMicrotask(() => callback(...args)),
    hrtime: Object.assign(hrtime, { bigint: nanoseconds }),
    uptime: () => performance.now() / 1000,
    emitWarning: (warning: unknown) => void output.write(warning),
    exit: missing("process.exit"),
    chdir: missing("process.chdir"),
    ...Object.fromEntries(["on", "once", "off", "addListener", "removeListener"].map((name) => [name, listen])),
  };
  return process;
}
