import type { Reading } from "../../client.ts";
import { median, rounded } from "../../statistics.ts";

/** What the server holds with no call under way. */
export interface Checkpoint extends Reading {
  readonly calls: number;
  readonly seconds: number;
  readonly processes: number;
  readonly files: number;
}

/** The watchdog, esbuild's service, the one module set that runs as a process, and the MCP server. */
const RESIDENT_PROCESSES = 4;

/** The rise that is put down to noise. Over 100,000 calls, the heap's is a leak of some 40 bytes a call. */
const ALLOWED_RISE = [
  { what: "The heap", of: "heapMb", by: 2, unit: " MB" },
  { what: "Resident memory", of: "residentMb", by: 40, unit: " MB" },
  { what: "The count of descriptors", of: "descriptors", by: 8, unit: "" },
] as const;

/** With fewer, warming up cannot be told from a leak. */
export const CHECKPOINTS_TO_JUDGE_GROWTH = 10;

export function leftOversIn(checkpoints: readonly Checkpoint[]): string[] {
  return checkpoints.flatMap(({ calls, processes, files }) => [
    ...(processes > RESIDENT_PROCESSES ? [`After ${calls} calls, ${processes} processes were running.`] : []),
    ...(files > 0 ? [`After ${calls} calls, ${files} temporary files were left.`] : []),
  ]);
}

/** Compares the last three checkpoints with the three before the middle. Before those, the server is warming up. */
export function growthIn(checkpoints: readonly Checkpoint[]): string[] {
  const middle = Math.ceil(checkpoints.length / 2);
  const [before, after] = [checkpoints.slice(0, middle).slice(-3), checkpoints.slice(-3)];
  return ALLOWED_RISE.flatMap(({ what, of, by, unit }) => {
    const rise = median(after.map((each) => each[of])) - median(before.map((each) => each[of]));
    return rise > by ? [`${what} kept growing, by ${rounded(rise)}${unit}.`] : [];
  });
}
