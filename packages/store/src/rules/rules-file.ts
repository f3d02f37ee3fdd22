import { lstatSync } from "node:fs";
import path from "node:path";
import { codeOf, type FileRead, readBounded, realLocation, whileUnchanged } from "@crystal-tools/files";
import { MAX_JSON_BYTES } from "@crystal-tools/manifest";
import type { Places, SetTree } from "../places.ts";

const MISSING: FileRead = { kind: "missing" };
/** Rules that were linked in and have gone must not pass for no rules. */
const DANGLING: FileRead = { kind: "refused", reason: "This link leads to no file. Mend it, or remove it." };

export type ReadableFile = Pick<RulesFile, "source" | "path" | "read">;

/** One `rules.json`, which need not exist. */
export class RulesFile {
  readonly source: SetTree;
  readonly path: string;
  /** Where it led at the last read, if it is a link. */
  target: string | undefined;
  readonly #memo = whileUnchanged(
    (watch) => {
      watch(this.path);
      return readBounded(this.path, MAX_JSON_BYTES);
    },
    ({ kind }) => kind === "content",
  );
  #last: FileRead = MISSING;

  constructor({ home, workspace }: Places, source: SetTree) {
    this.source = source;
    this.path = path.join(source === "home" ? home : path.join(workspace, ".crystal"), "rules.json");
  }

  /** As the file is now. It is the same object for as long as the content is the same. */
  read(): FileRead {
    const now = this.#readNow();
    if (!isSame(now, this.#last)) this.#last = now;
    return this.#last;
  }

  #readNow(): FileRead {
    try {
      const entry = lstatSync(this.path, { throwIfNoEntry: false });
      this.target = entry?.isSymbolicLink() ? realLocation(this.path) : undefined;
      if (!entry) return MISSING;
      const read = this.#memo(this.target ? undefined : () => entry);
      return read.kind === "missing" && this.target ? DANGLING : read;
    } catch (error) {
      return codeOf(error) === "ENOTDIR" ? MISSING : readBounded(this.path, MAX_JSON_BYTES);
    }
  }
}

function isSame(one: FileRead, other: FileRead): boolean {
  if (one === other) return true;
  if (one.kind === "content") return other.kind === "content" && one.content.equals(other.content);
  return one.kind === "refused" ? other.kind === "refused" && one.reason === other.reason : other.kind === "missing";
}
