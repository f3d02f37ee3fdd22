import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { crc32 } from "node:zlib";
import type { Problem } from "@crystal-tools/contract/runner";
import { version } from "../../generated/version.ts";
import type { Build } from "../bundle/bundle.ts";
import { allHold } from "../inputs/file-tracker.ts";
import type { RecordedInputs } from "../inputs/load-inputs.ts";
import type { Exports } from "../protocol.ts";
import type { LocatedSet } from "../set.ts";

// One file for each set: a line with the checksum of the rest, a line of JSON, the code, then its source map.

/** What running a bundle came to. */
export type Outcome =
  | { readonly exports: Exports; readonly problem?: undefined }
  | { readonly problem: Problem; readonly exports?: undefined };

export interface Cached {
  readonly build: Build;
  readonly loaded?: Outcome & { readonly inputs: RecordedInputs };
}

interface Header extends Required<Pick<Build, "sources" | "files">>, Pick<Cached, "loaded"> {
  readonly key: string;
  readonly codeBytes: number;
  readonly problems?: readonly Problem[];
}

const UNFINISHED = ".tmp";
const KEEP_MS = { entry: 30 * 24 * 3600_000, unfinished: 10_000 };
/** A sweep looks at every entry, so it must not follow each of a thousand writes. */
const SWEEP_EVERY_MS = 1000;
/** Keyed by the queue of loads, which is the one object that all the sets of a runner share. */
const lastSweeps = new WeakMap<object, number>();

/** The set's entry, unless it is missing, damaged, or made from files that have changed since. */
export function readCache(set: LocatedSet): Cached | undefined {
  try {
    const file = fileOf(set);
    if (!statSync(file, { throwIfNoEntry: false })?.isFile()) return undefined;
    const [checksum, checked] = splitLine(readFileSync(file));
    if (checksum !== String(crc32(checked))) return undefined;
    const [json, body] = splitLine(checked);
    const { key, codeBytes, sources, files, problems, loaded } = JSON.parse(json) as Header;
    if (key !== keyOf(set) || !allHold(files)) return undefined;
    const bundle = { code: body.subarray(0, codeBytes), map: body.subarray(codeBytes) };
    return { build: { sources, files, ...(problems ? { problems } : { bundle }) }, loaded };
  } catch {
    return undefined;
  }
}

/** Never throws: without a cache, a set only starts more slowly. */
export function writeCache(set: LocatedSet, { build, loaded }: Cached): void {
  const { sources, files } = build;
  if (!files) return;
  const { code, map } = "bundle" in build ? build.bundle : { code: Buffer.alloc(0), map: Buffer.alloc(0) };
  const problems = "problems" in build ? build.problems : undefined;
  const header: Header = { key: keyOf(set), codeBytes: code.length, sources, files, problems, loaded };
  const checked = Buffer.concat([Buffer.from(`${JSON.stringify(header)}\n`), code, map]);
  const file = fileOf(set);
  const unfinished = `${file}.${process.pid}${UNFINISHED}`;
  try {
    mkdirSync(set.source.cacheDirectory, { recursive: true, mode: 0o700 });
    try {
      writeFileSync(unfinished, Buffer.concat([Buffer.from(`${crc32(checked)}\n`), checked]), { mode: 0o600 });
      renameSync(unfinished, file);
    } finally {
      rmSync(unfinished, { force: true });
    }
    sweep(set);
  } catch {
    // A full or read-only disk.
  }
}

function fileOf({ source, root }: LocatedSet): string {
  return join(source.cacheDirectory, `${source.name}-${crc32(root).toString(16)}`);
}

function keyOf({ root, entry, source, shared, confinement }: LocatedSet): string {
  return JSON.stringify([version, process.version, root, entry, confinement, source.fields, [...shared]]);
}

function splitLine(content: Buffer): [line: string, rest: Buffer] {
  const end = content.indexOf("\n");
  return [content.toString("utf8", 0, end), content.subarray(end + 1)];
}

/** Clears what a killed writer left, and old entries, whose sets may be gone. One still in use is simply rebuilt. */
function sweep({ source, loads }: LocatedSet): void {
  const now = Date.now();
  if (now - (lastSweeps.get(loads) ?? 0) < SWEEP_EVERY_MS) return;
  lastSweeps.set(loads, now);
  for (const name of readdirSync(source.cacheDirectory)) {
    const file = join(source.cacheDirectory, name);
    const age = now - (statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? now);
    if (age > (name.endsWith(UNFINISHED) ? KEEP_MS.unfinished : KEEP_MS.entry)) rmSync(file, { force: true });
  }
}
