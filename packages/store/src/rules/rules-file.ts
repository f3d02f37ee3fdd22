import { readdirSync } from "node:fs";
import path from "node:path";
import { setTimeout } from "node:timers/promises";
import {
  type FileRead,
  messageOf,
  readBounded,
  realLocation,
  statIfPresent,
  whileUnchanged,
} from "@crystal-tools/files";
import { MAX_JSON_BYTES } from "@crystal-tools/manifest";
import { requiresSandbox } from "@crystal-tools/manifest/internal";
import { type Places, type SetTree, treesOf } from "../places.ts";

const NAME = "rules.json";
/** How long a file that was there may take to come back. */
const SAVE_MS = 1000;
/** The same for one that left no trace. Git removes a file and writes it again at once. */
const CHECKOUT_MS = 25;
const POLL_MS = 10;

const MISSING: FileRead = { kind: "missing" };
/** Rules that were linked in and have gone must not pass for no rules. */
const DANGLING: FileRead = { kind: "refused", reason: "This link leads to no file. Mend it, or remove it." };

/** One `rules.json`, which need not exist. */
export class RulesFile {
  readonly source: SetTree;
  readonly path: string;
  /** Where it led at the last look, if it is a link. */
  target: string | undefined;
  /** What it held at the last look that was not in mid-save. It is the same object while the content is the same. */
  last: FileRead = MISSING;
  readonly #memo = whileUnchanged(
    (watch) => {
      watch(this.path);
      return readBounded(this.path, MAX_JSON_BYTES);
    },
    ({ kind }) => kind === "content",
  );
  #sandbox: { readonly read: FileRead; readonly isRequired: boolean } | undefined;
  /** Until when it counts as being saved, if it is gone or empty. Absent before the first look, and while it is there. */
  #awaitedUntil: number | undefined;

  constructor({ home, workspace }: Places, source: SetTree) {
    this.source = source;
    this.path = path.join(source === "home" ? home : path.join(workspace, ".crystal"), NAME);
  }

  /**
   * Brings `last` up to date, or says that it cannot yet. Editors and git save a file by moving it away or emptying it,
   * and in that moment it must not pass for no rules.
   */
  look(): "current" | "being-saved" {
    const now = this.#readNow();
    if (isBlank(now)) {
      this.#awaitedUntil ??= performance.now() + (this.last === MISSING ? this.#saveUnderWayMs(now) : SAVE_MS);
      if (performance.now() < this.#awaitedUntil) return "being-saved";
    } else this.#awaitedUntil = undefined;
    if (!isSame(now, this.last)) this.last = now;
    return "current";
  }

  /** As of `last`. A file that cannot be read may require it. */
  get requiresSandbox(): boolean {
    const read = this.last;
    if (read.kind !== "content") return read.kind === "refused" && (this.#sandbox?.isRequired ?? true);
    if (this.#sandbox?.read !== read) this.#sandbox = { read, isRequired: requiresSandbox(read.content) };
    return this.#sandbox.isRequired;
  }

  #readNow(): FileRead {
    try {
      const entry = statIfPresent(this.path, { follow: false });
      this.target = entry?.isSymbolicLink() ? realLocation(this.path) : undefined;
      if (!entry) return MISSING;
      const read = this.#memo(this.target ? undefined : () => entry);
      return read.kind === "missing" && this.target ? DANGLING : read;
    } catch (error) {
      return { kind: "refused", reason: `The file cannot be read (${messageOf(error)}). Check its permissions.` };
    }
  }

  /** A process that starts in mid-save never saw the file, but its folder has just changed, and may hold a backup. */
  #saveUnderWayMs(now: FileRead): number {
    const folder = path.dirname(this.path);
    try {
      const changed = statIfPresent(now.kind === "content" ? this.path : folder);
      const age = changed ? Math.max(0, Date.now() - changed.ctimeMs) : Infinity;
      if (age > SAVE_MS) return 0;
      return (readdirSync(folder).some((name) => name.includes(NAME)) ? SAVE_MS : CHECKOUT_MS) - age;
    } catch {
      return SAVE_MS;
    }
  }
}

export function rulesFilesOf(places: Places): RulesFile[] {
  return treesOf(places).map((source) => new RulesFile(places, source));
}

/** Whether either file requires the sandbox just now. Its callers cannot await, so it blocks while one is being saved. */
export function rulesRequireSandbox(places: Places): boolean {
  return rulesFilesOf(places).some((file) => {
    while (file.look() === "being-saved") Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, POLL_MS);
    return file.requiresSandbox;
  });
}

/** Looks at the files, again and again while one is being saved. It gives a promise only if it has to wait. */
export function lookAt(files: readonly RulesFile[]): Promise<void> | undefined {
  if (files.filter((file) => file.look() === "being-saved").length === 0) return undefined;
  return setTimeout(POLL_MS).then(() => lookAt(files));
}

function isBlank(read: FileRead): boolean {
  return read.kind === "content" ? read.content.length === 0 : read.kind === "missing" || read === DANGLING;
}

function isSame(one: FileRead, other: FileRead): boolean {
  if (one === other) return true;
  if (one.kind === "content") return other.kind === "content" && one.content.equals(other.content);
  return one.kind === "refused" ? other.kind === "refused" && one.reason === other.reason : other.kind === "missing";
}
