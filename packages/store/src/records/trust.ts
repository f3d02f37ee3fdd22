import path from "node:path";
import type { Note } from "@crystal-tools/contract/runner";
import { RecordFile } from "../files/record-file.ts";
import { type Places, treePath } from "../places.ts";

interface TrustRecord {
  readonly workspace: string;
  readonly set: string;
  /** `null` follows the set through its changes. */
  readonly digest: string | null;
}

interface PlannedSet {
  readonly name: string;
  readonly file: string;
  readonly directory: string;
  readonly plan: { readonly needsTrust?: string } | undefined;
  digest(): Promise<string>;
}

export type TrustState = "trusted" | "changed" | "untrusted";

export function trustFile(home: string): string {
  return path.join(home, "tool-trust.json");
}

/** Which of one workspace's project sets the operator has trusted. */
export class Trust {
  readonly #places: Places;
  readonly #stored: RecordFile<TrustRecord>;

  constructor(places: Places) {
    this.#places = places;
    this.#stored = new RecordFile(
      trustFile(places.home),
      "trust",
      ({ workspace, set, digest }) =>
        typeof workspace === "string" && typeof set === "string" && (digest === null || typeof digest === "string"),
    );
  }

  get notes(): readonly Note[] {
    return this.#stored.read().notes;
  }

  /** As the disk is now. */
  async stateOf(set: PlannedSet): Promise<TrustState> {
    const { workspace } = this.#places;
    const record = this.#stored.read().items.find((item) => item.workspace === workspace && item.set === set.name);
    // A folder elsewhere must not borrow the trust of the project set whose name it shares.
    if (!record || set.directory !== path.join(treePath(this.#places, "project"), set.name)) return "untrusted";
    if (record.digest === null) return "trusted";
    return record.digest === (await set.digest().catch(() => undefined)) ? "trusted" : "changed";
  }

  async add(sets: readonly PlannedSet[], follow: boolean): Promise<void> {
    const { workspace } = this.#places;
    const records: TrustRecord[] = [];
    for (const set of sets) records.push({ workspace, set: set.name, digest: follow ? null : await set.digest() });
    await this.#stored.replace(
      (item) => item.workspace === workspace && sets.some(({ name }) => name === item.set),
      records,
    );
  }

  /** With no names, all of this workspace. Gives the names that it removed. */
  async revoke(names: readonly string[]): Promise<string[]> {
    const removed = await this.#stored.replace(
      ({ workspace, set }) => workspace === this.#places.workspace && (names.length === 0 || names.includes(set)),
    );
    return removed.map(({ set }) => set);
  }
}

export function untrustedNote(set: PlannedSet, state: TrustState): Note {
  const why = state === "changed" ? "has changed since it was trusted" : "is not trusted";
  const need = set.plan?.needsTrust ? `, and ${set.plan.needsTrust}` : "";
  const message = `The project set "${set.name}" is left out: it ${why}${need}. Read it, then run: crystal-tools trust ${set.name}`;
  return { level: "warning", code: "untrusted", message, set: set.name, file: set.file };
}
