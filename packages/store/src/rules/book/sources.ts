import type { Note } from "@crystal-tools/contract/runner";
import type { FileRead } from "@crystal-tools/files";
import { parseRules, type RulesDeclaration, readRules, type WrittenRules } from "@crystal-tools/manifest/rules";
import { HostError } from "../../errors.ts";
import { errorsIn, noteText } from "../../notes.ts";
import type { ReadableFile } from "../rules-file.ts";
import type { RuleSource } from "../types.ts";

const NOTHING: RulesDeclaration = { rules: [], protectedPaths: [], tests: [] };

/** What one file, or the embedder, declares. */
export interface Source extends RulesDeclaration {
  readonly name: RuleSource;
  readonly notes: readonly Note[];
  readonly read?: FileRead;
}

/**
 * While a file has an error every call is denied, and the file keeps what it declared before: a call that is already
 * running must not lose its protected paths to a half-saved file.
 */
export function sourceOfFile(file: ReadableFile, before: Source | undefined): Source {
  const read = file.read();
  if (read === before?.read) return before;
  const known = { ...(before ?? NOTHING), name: file.source, read };
  switch (read.kind) {
    case "missing":
      return { ...known, ...NOTHING, notes: [] };
    case "refused":
      return { ...known, notes: [{ level: "error", code: "unreadable", message: read.reason, file: file.path }] };
    case "content": {
      const { declared, notes } = parseRules(read.content, file.path);
      return { ...known, ...declared, notes };
    }
  }
}

export function sourceOfEmbedder(written: WrittenRules): Source {
  const { declared, notes } = readRules(written);
  if (declared) return { ...declared, name: "embedder", notes };
  const errors = errorsIn(notes);
  throw new HostError("misuse", ['The "rules" option is wrong.', ...errors.map(noteText)].join("\n"), {
    notes: errors,
  });
}
