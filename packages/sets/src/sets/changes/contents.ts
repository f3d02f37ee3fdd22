import { isUtf8 } from "node:buffer";
import path from "node:path";
import { hashFile, isInside, Pacer, readBounded, realLocation, statIfPresent } from "@crystal-tools/files";
import { createFence } from "@crystal-tools/policy";
import { entriesOf, type Places } from "@crystal-tools/store";
import type { PlannedSet } from "../planned-set.ts";
import { rightsOf } from "./rights.ts";

/** Of text that is kept for a diff. */
const MAX_FILE_BYTES = 256 * 2 ** 10;
const MAX_SET_BYTES = 2 * 2 ** 20;

export interface ToolContents {
  readonly name: string;
  readonly description?: string;
  readonly readOnly: boolean;
  /** Its author asks that it run unasked. */
  readonly always: boolean;
  readonly pathArguments: readonly string[];
}

export interface FileContents {
  /** From the set's folder. */
  readonly name: string;
  readonly hash?: string;
  readonly executable?: boolean;
  readonly link?: string;
  /** Absent for a file that is binary, large, a credential or elsewhere. */
  readonly text?: string;
}

/** All that there is to compare of a set at one time. It is plain JSON. */
export interface SetContents {
  readonly rights: readonly string[];
  readonly tools: readonly ToolContents[];
  readonly files: readonly FileContents[];
}

/** Reads the files that a set's digest covers, and runs none of them. The set may be in any folder. */
export async function contentsOf(set: PlannedSet, places: Places): Promise<SetContents> {
  const { settings } = set;
  const tools = set.plannedTools.map(({ name, description, readOnly, approval, pathArguments = [] }) => ({
    name,
    description,
    readOnly: readOnly ?? settings?.readOnly ?? false,
    always: (approval ?? settings?.approval) === "always",
    pathArguments,
  }));
  return { rights: rightsOf(set), tools, files: await filesOf(set, places) };
}

async function filesOf({ directory, plan }: PlannedSet, places: Places): Promise<FileContents[]> {
  const own = await entriesOf(directory);
  const run = ((await plan?.files?.()) ?? []).map((file) => ({ file, stats: statIfPresent(file), link: undefined }));
  const [fence, realDirectory, pacer] = [createFence(places), realLocation(directory), new Pacer()];
  let room = MAX_SET_BYTES;

  /** A link in a cloned set must not get one of the user's own files copied and printed. */
  function textOf(file: string): string | undefined {
    const judged = fence.judge(file);
    if ("invalid" in judged) return undefined;
    const isOwn = isInside(realDirectory, judged.path);
    // The set's own folder may lie in a private place, as a staged one does.
    const seen = isOwn ? fence.judge(path.join(fence.workspace, path.relative(realDirectory, judged.path))) : judged;
    if ("invalid" in seen || seen.credential || (!isOwn && judged.outside)) return undefined;
    const read = readBounded(file, Math.min(room, MAX_FILE_BYTES));
    if (read.kind !== "content" || read.content.includes(0) || !isUtf8(read.content)) return undefined;
    room -= read.content.length;
    return read.content.toString();
  }

  const files = new Map<string, FileContents>();
  for (const { file, stats, link } of [...own.slice(1), ...run]) {
    const from = isInside(realDirectory, file) ? realDirectory : directory;
    const name = path.relative(from, file).replaceAll(path.sep, "/");
    if (files.has(name) || !(link || stats?.isFile())) continue;
    const content = stats?.isFile() && {
      hash: await hashFile(file, pacer),
      executable: (stats.mode & 0o100) !== 0,
      text: textOf(file),
    };
    files.set(name, { name, link, ...content });
  }
  return [...files.values()];
}
