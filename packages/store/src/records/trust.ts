import path from "node:path";
import type { Note } from "@crystal-tools/contract/runner";
import { RecordFile } from "../files/record-file.ts";
import { type Recorder, recorderFor } from "../log/events.ts";
import { checkoutsOf } from "../places.ts";

export interface TrustRecord {
  readonly workspace: string;
  readonly set: string;
  /** `null` follows the set through its changes. */
  readonly digest: string | null;
}

/** @internal */
export function trustFile(home: string): string {
  return path.join(home, "tool-trust.json");
}

/** Which project sets the operator has trusted. @internal */
export class TrustRecords {
  readonly #stored: RecordFile<TrustRecord>;
  readonly #record: Recorder;

  constructor(home: string) {
    this.#record = recorderFor(home);
    this.#stored = new RecordFile(
      trustFile(home),
      "trust",
      ({ workspace, set, digest }) =>
        typeof workspace === "string" && typeof set === "string" && (digest === null || typeof digest === "string"),
    );
  }

  get notes(): readonly Note[] {
    return this.#stored.read().notes;
  }

  /** Those that apply to one set of a workspace. */
  find(workspace: string, set: string): TrustRecord[] {
    const named = this.#stored.read().items.filter((record) => record.set === set);
    const checkouts = named.length > 0 ? checkoutsOf(workspace) : [];
    return named.filter((record) => checkouts.includes(record.workspace));
  }

  async add(records: readonly TrustRecord[]): Promise<void> {
    await this.#stored.replace(
      (old) => records.some(({ workspace, set }) => workspace === old.workspace && set === old.set),
      records,
    );
    for (const { set, workspace } of records) this.#record({ event: "trust.add", subject: `${set} in ${workspace}` });
  }

  /** With no names, all that apply in the workspace. Gives the names that it removed. */
  async revoke(workspace: string, names: readonly string[]): Promise<string[]> {
    const checkouts = checkoutsOf(workspace);
    const removed = await this.#stored.replace(
      (record) => checkouts.includes(record.workspace) && (names.length === 0 || names.includes(record.set)),
    );
    for (const record of removed) {
      this.#record({ event: "trust.revoke", subject: `${record.set} in ${record.workspace}` });
    }
    return [...new Set(removed.map(({ set }) => set))];
  }
}
