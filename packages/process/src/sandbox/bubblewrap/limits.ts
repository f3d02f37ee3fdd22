import { readdir, readFile, readlink, stat, statfs } from "node:fs/promises";
import { setTimeout } from "node:timers/promises";
import type { Sandbox } from "@crystal-tools/contract/runner";
import { codeOf, messageOf } from "@crystal-tools/files";
import type { Confining } from "../backend.ts";

const INTERVAL_MS = 200;
/** A sandbox that cannot be measured this many times in a row is ended. */
const MAX_FAILURES = 10;

/**
 * Samples a sandbox through its own /proc for as long as it runs, and ends it once it is past a limit. Only sampling
 * works without root and without systemd. `helpers` counts the processes in it that are ours.
 */
export async function enforceLimits(
  leader: Promise<number | undefined>,
  { sandbox, cleanup, abort }: Confining,
  helpers: () => number,
): Promise<void> {
  const pid = await leader;
  for (let failures = 0; pid && failures < MAX_FAILURES; ) {
    await setTimeout(INTERVAL_MS, undefined, { ref: false });
    if (cleanup.disposed) return;
    try {
      const reason = await sample(`/proc/${pid}/root`, sandbox, helpers);
      if (reason) return abort(reason);
      failures = 0;
    } catch (error) {
      if (++failures === MAX_FAILURES) {
        abort(`The sandbox was ended: its limits could not be checked (${messageOf(error)}).`);
      }
    }
  }
}

async function sample(root: string, { limits, paths }: Sandbox, helpers: () => number): Promise<string | undefined> {
  const { memoryMb, processes = Number.POSITIVE_INFINITY } = limits ?? {};
  // While it is being built, its root has no /proc, or the host's, which is the only one that knows the host.
  await stat(root);
  const isBuilt = !(await unlessGone(readlink(`${root}/proc/self`))) && (await unlessGone(stat(`${root}/proc/1`)));
  if (!isBuilt) return undefined;

  const ours = helpers();
  const pids = (await readdir(`${root}/proc`)).filter((name) => /^\d+$/.test(name) && name !== "1");
  if (pids.length - Math.max(ours, helpers()) > processes) {
    return `The sandbox was ended: it ran more at once than the ${processes} that limits.processes allows.`;
  }
  if (memoryMb === undefined) return undefined;
  const scratch = ["/run/sandbox", "/dev", ...(paths.some(({ path }) => path === "/tmp") ? [] : ["/tmp"])];
  const [folders, running] = [scratch.map((folder) => root + folder), pids.map((pid) => `${root}/proc/${pid}`)];
  if (!(await usesMore(memoryMb * 1024, running, folders))) return undefined;
  return `The sandbox was ended: with its scratch files, it used more than the ${memoryMb} MB that limits.memoryMb allows.`;
}

/** Proportional sizes count a page once, however many processes share it. */
async function usesMore(limitKb: number, processes: readonly string[], scratch: readonly string[]): Promise<boolean> {
  let used = 0;
  for (const folder of scratch) used += await statfs(folder).then((fs) => ((fs.blocks - fs.bfree) * fs.bsize) / 1024);
  const devices = await Promise.all(scratch.map(async (folder) => deviceName((await stat(folder)).dev)));
  for (const folder of processes) {
    const rollup = await memoryMap(folder, "smaps_rollup");
    if (rollup && !rollup.includes("Pss_Anon")) throw new Error("that needs Linux 5.3 or later");
    const shared = sizeIn(rollup, "Pss_Shmem");
    used += sizeIn(rollup, "Pss_Anon") + sizeIn(rollup, "SwapPss");
    if (shared > 0) used += await sharedBeyond(devices, folder, shared);
  }
  return used > limitKb;
}

/** A process's shared memory, less the scratch files that it has mapped, which have been counted already. */
async function sharedBeyond(devices: readonly string[], folder: string, shared: number): Promise<number> {
  const mappings = (await memoryMap(folder, "smaps")).split(/^(?=[\da-f]+-)/m);
  const scratch = mappings.filter((mapping) => devices.includes(mapping.split(" ", 4)[3] as string));
  const counted = scratch.reduce((sum, text) => sum + Math.max(0, sizeIn(text, "Pss") - sizeIn(text, "Anonymous")), 0);
  return mappings[0] ? Math.max(0, shared - counted) : 0;
}

/** A process whose first thread has exited shows its memory only under the others. */
async function memoryMap(folder: string, name: string): Promise<string> {
  const text = await unlessGone(readFile(`${folder}/${name}`, "latin1"));
  if (text) return text;
  const thread = (await unlessGone(readdir(`${folder}/task`)))?.find((id) => !folder.endsWith(`/${id}`));
  return (thread && (await unlessGone(readFile(`${folder}/task/${thread}/${name}`, "latin1")))) ?? "";
}

function sizeIn(text: string, field: string): number {
  return Number(new RegExp(`^${field}: +(\\d+) kB`, "m").exec(text)?.[1] ?? 0);
}

/** A tmpfs's device, as `smaps` writes it. Its major number is 0. */
function deviceName(device: number): string {
  return `00:${((device & 0xff) | ((device >>> 12) & 0xfff00)).toString(16).padStart(2, "0")}`;
}

function unlessGone<T>(reading: Promise<T>): Promise<T | undefined> {
  return reading.catch((error: unknown) => {
    if (codeOf(error) !== "ENOENT" && codeOf(error) !== "ESRCH") throw error;
    return undefined;
  });
}
