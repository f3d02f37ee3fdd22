import type { FileRead } from "@crystal-tools/files";
import { parseRules, type RulesDeclaration, readRules, type WrittenRules } from "@crystal-tools/manifest/rules";
import { type BookOptions, type DeclaredRules, RuleBook } from "@crystal-tools/policy/internal/rules";
import { errorFromNotes } from "../notes.ts";
import type { Places } from "../places.ts";
import type { RulesFile } from "./rules-file.ts";
import { RulesTrust } from "./trust.ts";

const NOTHING: RulesDeclaration = { rules: [], protectedPaths: [], tests: [], require: undefined };

interface FileSource extends DeclaredRules {
  readonly read: FileRead;
}

/** Parses the rules files as they change, and keeps the book that they make with the embedder's rules. */
export class RuleSources {
  /** Absent until the first `update`. */
  book: RuleBook | undefined;
  readonly trust: RulesTrust;
  readonly #options: BookOptions;
  readonly #embedded: readonly DeclaredRules[];
  #files: readonly FileSource[] = [];

  constructor(places: Places, { rules, ...options }: Omit<BookOptions, "workspace"> & { rules?: WrittenRules } = {}) {
    this.trust = new RulesTrust(places);
    this.#options = { ...options, workspace: places.workspace };
    this.#embedded = rules === undefined ? [] : [sourceOfEmbedder(rules)];
  }

  /** Catches up with what the files held when they were last read. */
  update(files: readonly RulesFile[]): RuleBook {
    const sources = files.map((file, index) => this.#sourceOf(file, this.#files[index]));
    if (this.book && sources.every((source, index) => source === this.#files[index])) return this.book;
    this.book = new RuleBook([...sources, ...this.#embedded], this.#options);
    // Last, so that rules which failed to compile never pass for current.
    this.#files = sources;
    return this.book;
  }

  /**
   * While a file has an error every call is denied, and the file keeps what it declared before: a call that is already
   * running must not lose its protected paths to a half-saved file.
   */
  #sourceOf({ source: name, path, last: read }: RulesFile, before: FileSource | undefined): FileSource {
    if (read === before?.read) return before;
    const isTrusted = (): boolean => name === "home" || (read.kind === "content" && this.trust.covers(read.content));
    const known = { ...(before ?? NOTHING), name, read, isTrusted };
    if (read.kind === "missing") return { ...known, ...NOTHING, notes: [] };
    if (read.kind === "refused") {
      return { ...known, notes: [{ level: "error", code: "unreadable", message: read.reason, file: path }] };
    }
    const { declared, notes } = parseRules(read.content, path);
    return { ...known, ...declared, notes };
  }
}

function sourceOfEmbedder(written: WrittenRules): DeclaredRules {
  const { declared, notes } = readRules(written);
  if (declared) return { ...declared, name: "embedder", notes };
  throw errorFromNotes("misuse", notes, 'The "rules" option is wrong.');
}
