import type { Awaitable, Note } from "@crystal-tools/contract/runner";
import { decodeText } from "@crystal-tools/manifest";
import type { ListedRule, RulesListing } from "@crystal-tools/policy/internal/rules";
import { HostError } from "../errors.ts";
import { errorFromNotes, errorsIn } from "../notes.ts";
import { type Places, treesOf } from "../places.ts";
import { lookAt, RulesFile, rulesFilesOf } from "./rules-file.ts";
import type { RuleSources } from "./sources.ts";

/** A project's `rules.json`, as it is about to be trusted. */
interface RulesReview {
  file: string;
  text: string;
  rules: readonly ListedRule[];
  notes: readonly Note[];
  /** Present if the file was trusted before. If no copy was kept then, there is no `text`, and all counts as new. */
  earlier?: { readonly text?: string; readonly rights: { added: string[]; removed: string[] } };
}

/** The rules files of one workspace, for an operator. */
export interface RulesRegistry {
  /** What both files hold. One with an error gives only notes. */
  list(): Promise<RulesListing>;
  /** Trusts the project's file as it is now, unless `confirm` says no, and gives the very text that it read. */
  trust(options?: { readonly confirm?: (review: RulesReview) => Awaitable<boolean> }): Promise<RulesReview>;
  /** Whether there was any trust to revoke. */
  revokeTrust(): Promise<boolean>;
}

/** @internal */
export function openRulesRegistry(places: Places): RulesRegistry {
  const open = async (): Promise<RuleSources> => new (await import("./sources.ts")).RuleSources(places);

  return {
    async list() {
      const [sources, files] = [await open(), rulesFilesOf(places)];
      await lookAt(files);
      const listing = sources.update(files).listing();
      return { ...listing, notes: [...listing.notes, ...sources.trust.notes] };
    },
    revokeTrust: async () => (await open()).trust.revoke(),
    async trust({ confirm } = {}) {
      const [sources, file] = [await open(), new RulesFile(places, "project")];
      if (!treesOf(places).includes("project")) {
        throw new HostError("not-found", `${file.path} holds the home's own rules, which need no trust.`);
      }
      // It is read once, so that what is checked, recorded and shown is the same.
      await lookAt([file]);
      const book = sources.update([file]);
      if (errorsIn(book.notes).length > 0) throw errorFromNotes("not-changed", book.notes);
      if (file.last.kind !== "content") throw new HostError("not-found", `There is no ${file.path} to trust.`);

      const { content } = file.last;
      const { trust } = sources;
      const before = trust.earlier(content);
      const earlier = before && { text: before.copy && textOf(before.copy), rights: before.rights };
      const review = (): RulesReview => ({
        file: file.path,
        text: textOf(content),
        rules: book.listing().rules,
        notes: [...book.notes, ...trust.notes],
        earlier,
      });
      if ((await confirm?.(review())) ?? true) await trust.add(content);
      return review();
    },
  };
}

function textOf(content: Buffer): string {
  const decoded = decodeText(content);
  return "text" in decoded ? decoded.text : "";
}
