import { promises as fs } from "node:fs";
import path from "node:path";
import { childOf, decodePath, encodePath, isAbsence, Pacer, statIfPresent } from "@crystal-tools/files";
import type { Repository } from "./repository.ts";

// The layout is that of gitformat-index(5).
const HEADER_BYTES = 12;
const MODE_AT = 24;
const STAT_BYTES = 40;
const HAS_MORE_FLAGS = 0x4000;
const MERGE_STAGE = 0x3000;
const INTENT_TO_ADD = 0x2000;
const HASH_BYTES = { sha1: 20, sha256: 32 } as const;

export interface IndexEntry {
  readonly name: string;
  /** The id of its content, in hexadecimal. None during a conflict, or after `git add --intent-to-add`. */
  readonly id: string | undefined;
  readonly mode: number;
}

/** What git tracks in a checkout, by absolute path. */
export interface Index {
  /** Also submodules, and the folders that a sparse index lists in place of their files. */
  readonly files: Map<string, IndexEntry>;
  /** The folders that hold any of them. */
  readonly folders: Set<string>;
}

/** A missing or damaged index tracks nothing, and git cannot commit from a damaged one. Throws if it cannot be read. */
export async function readIndex(repository: Repository): Promise<Index> {
  const index: Index = { files: new Map(), folders: new Set() };
  const entries = await allEntries(repository).catch((error: unknown) => {
    if (isAbsence(error) || error instanceof RangeError) return [];
    throw error;
  });
  const pacer = new Pacer();
  for (const entry of entries) {
    const file = path.resolve(repository.checkout, entry.name);
    index.files.set(file, entry);
    for (let up = path.dirname(file); !index.folders.has(up); up = path.dirname(up)) index.folders.add(up);
    if (pacer.isDue) await pacer.pause();
  }
  return index;
}

/** A split index holds only the changes to a shared one: entries to delete, to replace, and then to add. */
async function allEntries(repository: Repository): Promise<IndexEntry[]> {
  const { entries, link } = await parse("index", repository);
  const hashBytes = HASH_BYTES[repository.hash];
  if (!link?.subarray(0, hashBytes).some(Boolean)) return entries;

  const shared = (await parse(`sharedindex.${link.toString("hex", 0, hashBytes)}`, repository)).entries;
  const deleted = readBitmap(link, hashBytes, shared.length);
  const replaced = readBitmap(link, deleted.end, shared.length);
  let used = 0;
  const kept = shared.flatMap((entry, position) => {
    const current = replaced.bits.has(position) ? entries[used++] : entry;
    return current && !deleted.bits.has(position) ? { ...current, name: entry.name } : [];
  });
  return kept.concat(entries.slice(used));
}

async function parse(name: string, repository: Repository): Promise<{ entries: IndexEntry[]; link?: Buffer }> {
  const file = childOf(repository.gitFolder, name);
  const bytes = statIfPresent(file)?.isFile() ? await fs.readFile(encodePath(file)) : undefined;
  if (bytes?.toString("latin1", 0, 4) !== "DIRC") throw new RangeError("This is no index.");

  const hashBytes = HASH_BYTES[repository.hash];
  const isCompressed = bytes.readUInt32BE(4) === 4;
  const entries: IndexEntry[] = [];
  const pacer = new Pacer();
  let previous: Buffer = Buffer.alloc(0);
  let at = HEADER_BYTES;
  for (let left = bytes.readUInt32BE(8); left > 0; left--) {
    const flagsAt = at + STAT_BYTES + hashBytes;
    const flags = bytes.readUInt16BE(flagsAt);
    const moreFlags = flags & HAS_MORE_FLAGS ? bytes.readUInt16BE(flagsAt + 2) : 0;
    const afterFlags = flagsAt + (flags & HAS_MORE_FLAGS ? 4 : 2);
    // Version 4 says how much to drop from the end of the previous name, and then what to add.
    const [dropped, nameAt] = isCompressed ? readVarint(bytes, afterFlags) : [previous.length, afterFlags];
    const end = bytes.indexOf(0, nameAt);
    if (end === -1) throw new RangeError("The index ends inside a name.");
    previous = Buffer.concat([previous.subarray(0, previous.length - dropped), bytes.subarray(nameAt, end)]);
    entries.push({
      name: decodePath(previous),
      id:
        flags & MERGE_STAGE || moreFlags & INTENT_TO_ADD ? undefined : bytes.toString("hex", at + STAT_BYTES, flagsAt),
      mode: bytes.readUInt32BE(at + MODE_AT),
    });
    at = isCompressed ? end + 1 : at + ((end - at + 8) & ~7);
    if (pacer.isDue) await pacer.pause();
  }

  for (; at + 8 <= bytes.length - hashBytes; at += 8 + bytes.readUInt32BE(at + 4)) {
    if (bytes.toString("latin1", at, at + 4) === "link") return { entries, link: bytes.subarray(at + 8) };
  }
  return { entries };
}

/** An EWAH bitmap: each marker word gives a run of equal words, and a count of plain ones. */
function readBitmap(bytes: Buffer, start: number, size: number): { bits: Set<number>; end: number } {
  const bits = new Set<number>();
  const end = start + 8 + 8 * bytes.readUInt32BE(start + 4);
  let position = 0;
  for (let at = start + 8; at < end; at += 8) {
    const marker = bytes.readBigUInt64BE(at);
    const runEnd = Math.min(size, position + 64 * Number((marker >> 1n) & 0xffff_ffffn));
    for (; position < runEnd; position++) if (marker & 1n) bits.add(position);
    for (let left = Number(marker >> 33n); left > 0; left--) {
      at += 8;
      const word = bytes.readBigUInt64BE(at);
      for (let bit = 0n; bit < 64n && position < size; bit++, position++) if ((word >> bit) & 1n) bits.add(position);
    }
  }
  return { bits, end: end + 4 };
}

/** Git's own encoding, in which each further byte also adds one. Gives the number and the offset after it. */
function readVarint(bytes: Buffer, start: number): [number, number] {
  let value = -1;
  for (let at = start; ; at++) {
    const byte = bytes.readUInt8(at);
    value = (value + 1) * 128 + (byte & 127);
    if (byte < 128) return [value, at + 1];
  }
}
