import { once } from "node:events";
import { closeSync, constants, fchmodSync, openSync } from "node:fs";
import { join } from "node:path";
import { spawnScript } from "../supervision/spawn.ts";
import { TemporaryFiles } from "../supervision/temporary-files.ts";
import { atLastRelease } from "../supervision/watchdog.ts";

// Node connects a child by sockets, which Linux cannot open as /dev/stdout, and Node has no pipe(). So mkfifo makes
// pipes a batch at a time. They lose their names at once, and each is used again after its end of file.

export interface Fifo {
  readonly reader: number;
  readonly writer: number;
}

const BATCH = 8;
const READING = constants.O_RDONLY | constants.O_NONBLOCK;

/** The reading ends of the pipes that are not in use. */
const idle: number[] = [];
let lent = 0;
let making: Promise<void> | undefined;

/** Both ends are the caller's to close. Call it under a hold of the watchdog. Rejects if no pipe can be made. */
export async function borrowFifo(): Promise<Fifo> {
  while (idle.length === 0) await (making ??= makeBatch().finally(() => (making = undefined)));
  const reader = idle.pop() as number;
  try {
    const writer = openSync(`/proc/self/fd/${reader}`, constants.O_WRONLY);
    lent++;
    return { reader, writer };
  } catch (error) {
    closeSync(reader);
    throw error;
  }
}

/** Keeps a pipe for another call. It must be at its end of file, so that no process can still write to it. */
export function recycleFifo({ reader }: Fifo): void {
  try {
    // Its last user could have changed the mode, and the next must be able to open it by name.
    fchmodSync(reader, 0o600);
    idle.push(openSync(`/proc/self/fd/${reader}`, READING));
  } catch {
    // The next batch replaces it.
  }
}

/** Says that a borrowed pipe is closed. What a burst of calls needed is not kept after it. */
export function fifoClosed(): void {
  if (--lent === 0) keepAtMost(BATCH);
}

async function makeBatch(): Promise<void> {
  atLastRelease(() => keepAtMost(0));
  using files = new TemporaryFiles();
  const folder = files.folder();
  const paths = Array.from({ length: BATCH }, (_, index) => join(folder, String(index)));
  await once(await spawnScript('exec mkfifo -m 600 "$@"', ["ignore", "ignore", "ignore"], paths), "exit");
  for (const path of paths) idle.push(openSync(path, READING));
}

function keepAtMost(count: number): void {
  for (const reader of idle.splice(count)) closeSync(reader);
}
