import path from "node:path";
import type { Note } from "@crystal-tools/contract/runner";
import { sha256 } from "@crystal-tools/files";
import { RecordFile } from "../files/record-file.ts";
import { checkoutsOf, type Places } from "../places.ts";

interface TrustRecord {
  readonly workspace: string;
  readonly digest: string;
}

/** Which content of a project's `rules.json` the operator has trusted. */
export class RulesTrust {
  readonly #workspace: string;
  #checkouts: string[] | undefined;
  readonly #stored: RecordFile<TrustRecord>;
  #digested: { content: Buffer; digest: string } | undefined;

  constructor({ home, workspace }: Places) {
    this.#workspace = workspace;
    this.#stored = new RecordFile(
      path.join(home, "rules-trust.json"),
      "trust",
      (record) => typeof record.workspace === "string" && typeof record.digest === "string",
    );
  }

  get notes(): readonly Note[] {
    return this.#stored.read().notes;
  }

  covers(content: Buffer): boolean {
    return this.#stored.read().items.some((record) => this.#applies(record) && record.digest === this.#digest(content));
  }

  async add(content: Buffer): Promise<void> {
    const workspace = this.#workspace;
    await this.#stored.replace(
      (record) => record.workspace === workspace,
      [{ workspace, digest: this.#digest(content) }],
    );
  }

  /** Whether there was any. */
  async revoke(): Promise<boolean> {
    return (await this.#stored.replace((record) => this.#applies(record))).length > 0;
  }

  #applies({ workspace }: TrustRecord): boolean {
    return workspace === this.#workspace || (this.#checkouts ??= checkoutsOf(this.#workspace)).includes(workspace);
  }

  #digest(content: Buffer): string {
    if (this.#digested?.content !== content) {
      this.#digested = { content, digest: `sha256:${sha256().update(content).digest("hex")}` };
    }
    return this.#digested.digest;
  }
}
