import path from "node:path";
import type { Note } from "@crystal-tools/contract/runner";
import { RecordFile } from "../files/record-file.ts";
import { type Recorder, recorderFor } from "../log/events.ts";
import { checkoutsOf, type ToolSource } from "../places.ts";

export interface Grant {
  readonly tool: string;
  readonly source: ToolSource;
  readonly set: string | null;
  readonly workspace: string;
}

export interface StoredGrant extends Grant {
  /** Of a project set's files when the grant was given. */
  readonly digest?: string;
}

/** @internal */
export function grantsFile(home: string): string {
  return path.join(home, "tool-grants.json");
}

/** Whether two grants are for one tool, whatever their workspaces. @internal */
export function isSameTool(a: Grant, b: Grant): boolean {
  return a.tool === b.tool && a.source === b.source && a.set === b.set;
}

/** The persistent grants. */
export class Grants {
  readonly #stored: RecordFile<StoredGrant>;
  readonly #record: Recorder;

  /** `warn` hears if a change could not be recorded. */
  constructor(home: string, warn?: (note: Note) => void) {
    this.#record = recorderFor(home, warn);
    this.#stored = new RecordFile(
      grantsFile(home),
      "grants",
      ({ tool, source, set, workspace }) =>
        [tool, source, workspace].every((field) => typeof field === "string") &&
        (set === null || typeof set === "string"),
    );
  }

  get notes(): readonly Note[] {
    return this.#stored.read().notes;
  }

  /** Those that apply in a workspace, lapsed ones too. */
  in(workspace: string): StoredGrant[] {
    const { items } = this.#stored.read();
    const checkouts = items.length > 0 ? checkoutsOf(workspace) : [];
    return items.filter((grant) => checkouts.includes(grant.workspace));
  }

  /** `by` is who gave it, if not the system's user. */
  async add(grant: StoredGrant, by?: string): Promise<void> {
    await this.#stored.replace((other) => isSameTool(other, grant) && other.workspace === grant.workspace, [grant]);
    this.#record({ event: "grant.add", subject: `${grant.tool} in ${grant.workspace}`, by });
  }

  /** Gives the grants that it removed. */
  async revoke(matches: (grant: Grant) => boolean): Promise<Grant[]> {
    const removed = await this.#stored.replace(matches);
    for (const { tool, workspace } of removed) {
      this.#record({ event: "grant.revoke", subject: `${tool} in ${workspace}` });
    }
    return removed.map(({ tool, source, set, workspace }) => ({ tool, source, set, workspace }));
  }
}
