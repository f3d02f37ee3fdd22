import { promises as fs } from "node:fs";
import path from "node:path";
import { childOf, Pacer, statOf } from "@crystal-tools/files";
import type { Repository } from "./repository.ts";

// The layout is that of gitformat-index(5).
const HEADER_BYTES = 12;
const STAT_BYTES = 40;
const HAS_MORE_FLAGS = 0x4000;
const HASH_BYTES = { sha1: 20, sha256: 32 } as const;

/** What git tracks in a checkout, by absolute path. */
export interface Index {
  /** Each file with the id of its content, in hexadecimal. */
  readonly files: Map<string, string>;
  /** The folders that hold any of them. */
  readonly folders: Set<string>;
}

/** A missing or damaged index tracks nothing. */
export async function readIndex(repository: Repository): Promise<Index> {
  const index: Index = { files: new Map(), folders: new Set() };
  try {
    const shared = await addEntries(index, "index", repository);
    if (shared !== undefined) await addEntries(index, shared, repository);
    return index;
  } catch {
    return { files: new Map(), folders: new Set() };
  }
}

/** Gives the name of the file that holds the other entries, if the index is split. */
async function addEntries(index: Index, name: string, repository: Repository): Promise<string | undefined> {
  const file = childOf(repository.gitFolder, name);
  if (!statOf(file, { follow: true })?.isFile()) return undefined;
  const bytes = await fs.readFile(file);
  if (bytes.toString("latin1", 0, 4) !== "DIRC") return undefined;

  const hashBytes = HASH_BYTES[repository.hash];
  const isCompressed = bytes.readUInt32BE(4) === 4;
  const pacer = new Pacer();
  let previous: Buffer = Buffer.alloc(0);
  let at = HEADER_BYTES;
  for (let left = bytes.readUInt32BE(8); left > 0; left--) {
    const flagsAt = at + STAT_BYTES + hashBytes;
    const afterFlags = flagsAt + (bytes.readUInt16BE(flagsAt) & HAS_MORE_FLAGS ? 4 : 2);
    // Version 4 says how much to drop from the end of the previous name, and then what to add.
    const [dropped, nameAt] = isCompressed ? readVarint(bytes, afterFlags) : [previous.length, afterFlags];
    const end = bytes.indexOf(0, nameAt);
    if (end === -1) throw new RangeError("The index ends inside a name.");
    previous = Buffer.concat([previous.subarray(0, previous.length - dropped), bytes.subarray(nameAt, end)]);
    if (previous.length > 0) {
      add(index, path.join(repository.checkout, previous.toString()), bytes.toString("hex", at + STAT_BYTES, flagsAt));
    }
    at = isCompressed ? end + 1 : at + ((end - at + 8) & ~7);
    if (pacer.isDue) await pacer.pause();
  }

  for (; at + 8 <= bytes.length - hashBytes; at += 8 + bytes.readUInt32BE(at + 4)) {
    if (bytes.toString("latin1", at, at + 4) !== "link") continue;
    return `sharedindex.${bytes.toString("hex", at + 8, at + 8 + hashBytes)}`;
  }
  return undefined;
}

function add({ files, folders }: Index, file: string, id: string): void {
  files.set(file, id);
  for (let folder = path.dirname(file); !folders.has(folder); folder = path.dirname(folder)) folders.add(folder);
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
