import type { Note } from "@crystal-tools/contract/runner";
import { decodeText } from "@crystal-tools/manifest";
import { HostError } from "../errors.ts";
import { errorsIn, noteText } from "../notes.ts";
import { type Places, treesOf } from "../places.ts";
import type { RuleBook } from "./book/rule-book.ts";
import { type ReadableFile, RulesFile } from "./rules-file.ts";
import { RulesTrust } from "./trust.ts";
import type { ListedRule, RulesListing } from "./types.ts";

/** The rules files of one workspace, for an operator. */
export interface RulesRegistry {
  /** What both files hold. One with an error gives only notes. */
  list(): Promise<RulesListing>;
  /** Trusts the project's file as it is now, and gives the very text that was trusted. */
  trust(): Promise<{ file: string; text: string; rules: readonly ListedRule[]; notes: readonly Note[] }>;
  /** Whether there was any trust to revoke. */
  revokeTrust(): Promise<boolean>;
}

export function openRulesRegistry(places: Places): RulesRegistry {
  const { workspace } = places;
  const trust = new RulesTrust(places);

  async function open(files: readonly ReadableFile[]): Promise<RuleBook> {
    const book = new (await import("./book/rule-book.ts")).RuleBook({ workspace, files, trust });
    book.update();
    return book;
  }

  return {
    list: async () => (await open(treesOf(places).map((source) => new RulesFile(places, source)))).listing(),
    revokeTrust: () => trust.revoke(),
    async trust() {
      const file = new RulesFile(places, "project");
      const read = file.read();
      if (!treesOf(places).includes("project")) {
        throw new HostError("not-found", `${file.path} holds the home's own rules, which need no trust.`);
      }
      // It is read once, so that what is checked, recorded and shown is the same.
      const book = await open([{ source: "project", path: file.path, read: () => read }]);
      const errors = errorsIn(book.notes);
      if (errors.length > 0) {
        throw new HostError("not-changed", errors.map(noteText).join("\n"), { notes: errors });
      }
      if (read.kind !== "content") throw new HostError("not-found", `There is no ${file.path} to trust.`);

      await trust.add(read.content);
      book.update();
      const { rules, notes } = book.listing();
      const decoded = decodeText(read.content);
      return { file: file.path, text: "text" in decoded ? decoded.text : "", rules, notes };
    },
  };
}
