import path from "node:path";
import type { Note } from "@crystal-tools/contract/runner";
import { RecordFile } from "../files/record-file.ts";
import type { ToolSource } from "../places.ts";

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

export function grantsFile(home: string): string {
  return path.join(home, "tool-grants.json");
}

/** Session grants and persistent ones. */
export class Grants {
  readonly #stored: RecordFile<StoredGrant>;
  #session: StoredGrant[] = [];

  constructor(home: string) {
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

  /** Every grant for that tool, lapsed ones too. */
  find(subject: Grant): StoredGrant[] {
    const matches = sameSubject(subject);
    return [...this.#session.filter(matches), ...this.#stored.read().items.filter(matches)];
  }

  persistentIn(workspace: string): Grant[] {
    return this.#stored
      .read()
      .items.filter((grant) => grant.workspace === workspace)
      .map(withoutDigest);
  }

  addForSession(grant: StoredGrant): void {
    this.#session = [...this.#session.filter((other) => !sameSubject(grant)(other)), grant];
  }

  async addPersistent(grant: StoredGrant): Promise<void> {
    await this.#stored.replace(sameSubject(grant), [grant]);
  }

  /** Gives the persistent grants that it removed. */
  async revoke(matches: (grant: Grant) => boolean): Promise<Grant[]> {
    this.#session = this.#session.filter((grant) => !matches(grant));
    return (await this.#stored.replace(matches)).map(withoutDigest);
  }
}

function sameSubject(a: Grant): (b: Grant) => boolean {
  return (b) => a.tool === b.tool && a.source === b.source && a.set === b.set && a.workspace === b.workspace;
}

function withoutDigest({ tool, source, set, workspace }: Grant): Grant {
  return { tool, source, set, workspace };
}
