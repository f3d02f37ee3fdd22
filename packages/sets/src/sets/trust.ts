import path from "node:path";
import type { Note } from "@crystal-tools/contract/runner";
import { isSetName } from "@crystal-tools/manifest";
import { claimedSecrets } from "@crystal-tools/manifest/internal";
import { checkoutsOf, type Places, TrustRecords, treePath } from "@crystal-tools/store";
import type { TrustRecord } from "@crystal-tools/store/internal";
import type { Review } from "./changes/review.ts";
import type { PlannedSet } from "./planned-set.ts";

/** `unknown` allows nothing: the trust file cannot be read. */
export type TrustState = "trusted" | "changed" | "untrusted" | "unknown";

/** `all` loads every project set but those that ask for more than the default. `trusted` loads only trusted ones. */
export type ProjectSets = "all" | "trusted";

/** The one statement of which sets need trust. */
export function needsTrust(set: PlannedSet, projectSets: ProjectSets): boolean {
  if (!set.origin.takesTrust || !isSetName(set.name)) return false;
  return projectSets === "trusted" || whatItAsks(set) !== undefined;
}

function whatItAsks({ plan, legible, hasPluginRunner }: PlannedSet): string | undefined {
  if (plan?.needsTrust) return plan.needsTrust;
  if (hasPluginRunner) return "its runner is a plugin";
  if (legible.secrets?.length) return "it asks for secrets";
  const lists = Object.values<{ length: number }>({ ...plan?.permissions });
  return lists.some(({ length }) => length > 0) ? "it asks for permissions" : undefined;
}

export function untrustedNote(set: PlannedSet, state: TrustState): Note {
  const why = state === "changed" ? "has changed since it was trusted" : "is not trusted";
  const asks = whatItAsks(set);
  const install = set.adviceToInstall();
  const message = `The project set "${set.name}" is left out: it ${why}${asks ? `, and ${asks}` : ""}. ${install ? `${install}\n` : ""}Read it, then run: crystal-tools trust ${set.name}`;
  return { level: "warning", code: "untrusted", message, set: set.name, file: set.file };
}

/** The operator's trust in the project sets of one workspace. */
export class Trust {
  readonly #places: Places;
  readonly #records: TrustRecords;

  constructor(places: Places) {
    this.#places = places;
    this.#records = new TrustRecords(places.home);
  }

  get notes(): readonly Note[] {
    return this.#records.notes;
  }

  /** As the disk is now. `digest` lets a caller share one walk of the set's files between checks. */
  async stateOf(set: PlannedSet, digest = (): Promise<string> => set.digest.current()): Promise<TrustState> {
    const { workspace } = this.#places;
    // A folder elsewhere must not borrow the trust of the project set whose name it shares.
    if (set.directory !== path.join(treePath(this.#places, "project"), set.name)) return "untrusted";

    const records = this.#records.find(workspace, set.name);
    if (records.length === 0) return this.notes.length > 0 ? "unknown" : "untrusted";
    for (const record of records) {
      if (record.digest === null && record.workspace === workspace) return "trusted";
      try {
        // Trust given with `--follow` in the main checkout covers a worktree's set only while the two are equal.
        if ((await digest()) === (record.digest ?? (await set.digest.inCheckout(workspace, record.workspace)))) {
          return "trusted";
        }
      } catch {
        // Files that cannot be read are not the files that were trusted.
      }
    }
    return "changed";
  }

  /** Reads a set for the operator to judge, and compares it with what they trusted before. */
  async review(set: PlannedSet, follow: boolean): Promise<Review> {
    return (await import("./changes/review.ts")).review(set, this.#places, follow, this.#latest(set));
  }

  async accept(reviews: readonly Review[]): Promise<void> {
    const { home, workspace } = this.#places;
    const recordOf = ({ set, digest }: Review): TrustRecord => ({ workspace, set: set.name, digest });
    await this.#records.add(reviews.map(recordOf));
    const { keepCopy } = await import("./changes/copies.ts");
    for (const review of reviews) await keepCopy(home, recordOf(review), review.contents);
  }

  async add(sets: readonly PlannedSet[], follow: boolean): Promise<void> {
    await this.accept(await Array.fromAsync(sets, (set) => this.review(set, follow)));
  }

  /** Whether a set that was trusted before has a tool of this name, or had one then. None of its code runs. */
  async mayHaveTool(set: PlannedSet, name: string): Promise<boolean> {
    const trusted = this.#latest(set);
    if (!trusted) return false;
    if (set.plannedTools.some((tool) => tool.name === name)) return true;
    const isInCode = set.plan !== undefined && !set.plannedTools.some(({ schema }) => schema);
    return (await import("./changes/review.ts")).hadTool(this.#places.home, trusted, name, isInCode);
  }

  /** The secrets that a set's manifest named when it was trusted, for a manifest that no longer says. */
  async secretsWhenTrusted(set: PlannedSet): Promise<string[]> {
    const trusted = set.origin.takesTrust && this.#latest(set);
    if (!trusted) return [];
    const copy = (await import("./changes/copies.ts")).readCopy(this.#places.home, trusted);
    return claimedSecrets(Buffer.from(copy?.files.find(({ name }) => name === path.basename(set.file))?.text ?? ""));
  }

  /** With no names, all of this workspace. Gives the names that it removed. */
  async revoke(names: readonly string[]): Promise<string[]> {
    const { home, workspace: own } = this.#places;
    const revoked = await this.#records.revoke(own, names);
    const { removeCopy } = await import("./changes/copies.ts");
    for (const workspace of checkoutsOf(own)) for (const set of revoked) removeCopy(home, { workspace, set });
    return revoked;
  }

  /** A worktree's own trust, or else that of its main checkout. */
  #latest({ name }: PlannedSet): TrustRecord | undefined {
    const { workspace } = this.#places;
    const records = this.#records.find(workspace, name);
    return records.find((record) => record.workspace === workspace) ?? records[0];
  }
}
