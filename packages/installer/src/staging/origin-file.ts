import path from "node:path";
import type { Note } from "@crystal-tools/contract/runner";
import { hashFile, hashText, Pacer } from "@crystal-tools/files";
import { decodeText, Fields, readJsonDocument } from "@crystal-tools/manifest";
import { ORIGIN_FILE } from "@crystal-tools/sets/internal";
import { canonicalJson, entriesOf } from "@crystal-tools/store";
import { errorFromNotes } from "@crystal-tools/store/internal";
import { readFile } from "../work/files.ts";
import { Draft, HOSTS } from "./draft.ts";
import type { GivenSettings } from "./settings.ts";

const VERSION = 1;
export const PIN_FILE = "tools.lock.json";

/** A set's `tools.origin.json`. It is committed, so it is as much a stranger's word as the rest of the set. */
export interface OriginRecord {
  readonly version: typeof VERSION;
  readonly origin: string;
  /** The exact version, commit or URL. */
  readonly resolved: string;
  /** The set's folder in a repository. */
  readonly path?: string;
  /** It was added with `--run-scripts`. */
  readonly scripts?: boolean;
  /** For a set that brought its own manifest. */
  readonly copy?: CopyRecord;
}

export interface CopyRecord {
  /** What each update gives it again. */
  readonly given: GivenSettings;
  /** The hosts that its author listed, which tells them from those that the operator permitted. */
  readonly hosts: readonly string[];
  /** A hash of each file as it was added. */
  readonly files: Readonly<Record<string, string>>;
}

const LISTS = ["secret", "env", "read", "write", "args"] as const;

export function readOrigin(directory: string): OriginRecord {
  const file = path.join(directory, ORIGIN_FILE);
  const notes: Note[] = [];
  const document = readJsonDocument(readFile(file), { file, report: (note) => notes.push(note) });
  if (!document) throw errorFromNotes("not-changed", notes);
  const fields = new Fields(document, ["version", "origin", "resolved", "path", "scripts", "copy"]);
  for (const key of ["version", "origin", "resolved"] as const) fields.require(key, "Remove the set and add it again.");
  if (fields.has("version") && fields.raw("version") !== VERSION) {
    fields.error(
      fields.at("version"),
      "wrong-value",
      `Write the number ${VERSION}. A higher one needs a later release.`,
    );
  }
  const copy = fields.section("copy", ["given", "hosts", "files"]);
  const given = copy?.section("given", [...LISTS, "readOnly"]);
  const record: OriginRecord = {
    version: VERSION,
    origin: fields.string("origin") ?? "",
    resolved: fields.string("resolved") ?? "",
    path: fields.string("path"),
    scripts: fields.boolean("scripts"),
    copy: copy && {
      given: {
        ...Object.fromEntries(LISTS.map((key) => [key, given?.strings(key)])),
        readOnly: given?.boolean("readOnly"),
      },
      hosts: copy.strings("hosts") ?? [],
      files: (copy.object("files") ?? {}) as Record<string, string>,
    },
  };
  if (fields.failed) throw errorFromNotes("not-changed", notes);
  return record;
}

/** Of the files that somebody could have edited. Pinning, `permit` and `disable` change none of these hashes. */
export async function hashFiles(directory: string): Promise<Record<string, string>> {
  const hashes: [string, string][] = [];
  for (const { file, stats, link } of await entriesOf(directory)) {
    const name = path.relative(directory, file).replaceAll(path.sep, "/");
    if (name === ORIGIN_FILE || name === PIN_FILE) continue;
    if (link !== undefined) hashes.push([name, hashText(link)]);
    else if (name === "tools.json") hashes.push([name, hashManifest(new Draft(file, readFile(file)))]);
    else if (stats?.isFile()) hashes.push([name, await hashFile(file, new Pacer())]);
  }
  return Object.fromEntries(hashes);
}

/** Its values and its comments count, and its layout does not. */
function hashManifest(draft: Draft): string {
  for (const keys of [["enabled"], HOSTS]) draft.set(keys, undefined);
  if (Object.keys(draft.get(["permissions"]) ?? {}).length === 0) draft.set(["permissions"], undefined);
  const decoded = decodeText(draft.content);
  return hashText(canonicalJson(draft.fields) + ("text" in decoded ? decoded.text.replace(/[\s,]/g, "") : ""));
}
