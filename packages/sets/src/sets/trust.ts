import path from "node:path";
import type { Note } from "@crystal-tools/contract/runner";
import { isSetName } from "@crystal-tools/manifest";
import { type Places, TrustRecords, treePath } from "@crystal-tools/store";
import type { PlannedSet } from "./planned-set.ts";

export type TrustState = "trusted" | "changed" | "untrusted";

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
  const message = `The project set "${set.name}" is left out: it ${why}${asks ? `, and ${asks}` : ""}. Read it, then run: crystal-tools trust ${set.name}`;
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
    for (const record of records) {
      if (record.digest === null && record.workspace === workspace) return "trusted";
      try {
        // What follows the main checkout's set covers a worktree's only while the two are equal.
        if ((await digest()) === (record.digest ?? (await set.digest.inCheckout(workspace, record.workspace)))) {
          return "trusted";
        }
      } catch {
        // Files that cannot be read are not the files that were trusted.
      }
    }
    return records.length > 0 ? "changed" : "untrusted";
  }

  async add(sets: readonly PlannedSet[], follow: boolean): Promise<void> {
    const { workspace } = this.#places;
    const records = await Array.fromAsync(sets, async ({ name, digest }) => ({
      workspace,
      set: name,
      digest: follow ? null : await digest.current(),
    }));
    await this.#records.add(records);
  }

  /** With no names, all of this workspace. Gives the names that it removed. */
  revoke(names: readonly string[]): Promise<string[]> {
    return this.#records.revoke(this.#places.workspace, names);
  }
}
