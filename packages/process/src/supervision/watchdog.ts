import type { ChildProcess } from "node:child_process";
import type { Socket } from "node:net";
import { ignore, isWindows } from "../system.ts";
import { spawnScript } from "./spawn.ts";

// Keeps a list from lines of `+ENTRY` and `-ENTRY`. Its input ends when this process does, however that happens.
const SCRIPT = `# crystal-tools watchdog
entries=' ' groups=
while read -r line; do
  entry=\${line#?}
  case $line in
    +*) entries="$entries$entry " ;;
    -*) entries="\${entries%% "$entry" *} \${entries#* "$entry" }" ;;
  esac
done
for entry in $entries; do
  case $entry in
    /*) rm -rf "$(printf %b "$entry")" ;;
    *) groups="$groups -$entry" ;;
  esac
done
[ -n "$groups" ] || exit 0
kill -s TERM -- $groups
sleep 1
kill -s KILL -- $groups`;

// Shared by every host in this process on purpose: the watchdog waits for the death of the process, not of a host.
const entries = new Set<string>();
let holds = 0;
let watchdog: ChildProcess | undefined;
let starting: Promise<void> | undefined;
let onLastRelease: () => void = ignore;

/**
 * Keeps the watchdog between calls, so that a call costs one process and not two. It starts nothing. Hold it while a
 * set is open: `{ tools, close: holdWatchdog() }`. The last release resolves once the watchdog has gone.
 */
export function holdWatchdog(): () => Promise<void> {
  let held = true;
  holds++;
  return async () => {
    if (!held) return;
    held = false;
    if (--holds > 0) return;
    onLastRelease();
    await stop();
  };
}

/** For the pipes that are kept between calls, so that a closed host holds nothing. */
export function atLastRelease(letGo: () => void): void {
  onLastRelease = letGo;
}

/** Has the watchdog end a process group if this process dies, until the returned function is called. */
export function watchGroup(group: number): () => void {
  return watch(String(group));
}

/** Has the watchdog remove a file or folder if this process dies, until the returned function is called. */
export function watchFile(absolutePath: string): () => void {
  // As octal escapes, spaces, line breaks and wildcards are all part of one plain word.
  const octal = (byte: number): string => `\\0${byte.toString(8).padStart(3, "0")}`;
  return watch(absolutePath.replace(/[^\w/.-]+/g, (text) => Array.from(Buffer.from(text), octal).join("")));
}

/** Call this under a hold and before starting a process, so that the watchdog hears of it at once. */
export async function ensureWatchdog(): Promise<void> {
  // On Windows, Node puts its children in a job that the system ends with it.
  if (watchdog || isWindows) return;
  // If the system cannot start a process now, the next call tries again.
  await (starting ??= start()
    .catch(ignore)
    .finally(() => (starting = undefined)));
}

async function start(): Promise<void> {
  const started = await spawnScript(SCRIPT, ["pipe", "ignore", "ignore"]);
  watchdog = started;
  started.unref();
  (started.stdin as Socket).on("error", ignore).unref();
  started.once("exit", (_, signal) => {
    if (watchdog !== started) return;
    watchdog = undefined;
    // One that exited by itself would do so again, so that one waits for the next call.
    if (signal && entries.size > 0) void ensureWatchdog();
  });
  for (const entry of entries) send(`+${entry}`);
}

function watch(entry: string): () => void {
  if (entries.has(entry)) return ignore;
  entries.add(entry);
  send(`+${entry}`);
  return () => {
    if (entries.delete(entry)) send(`-${entry}`);
  };
}

function send(line: string): void {
  watchdog?.stdin?.write(`${line}\n`);
}

async function stop(): Promise<void> {
  const stopping = watchdog;
  if (!stopping) return;
  watchdog = undefined;
  stopping.ref();
  stopping.kill("SIGKILL");
  await new Promise((closed) => stopping.once("close", closed));
}
