import { rmSync } from "node:fs";
import path from "node:path";
import type { Note } from "@crystal-tools/contract/runner";
import { hashText, readBounded, sha256 } from "@crystal-tools/files";
import { MAX_JSON_BYTES } from "@crystal-tools/manifest";
import { parseRules } from "@crystal-tools/manifest/rules";
import { compareRules } from "@crystal-tools/policy/internal/rules";
import { RecordFile } from "../files/record-file.ts";
import { updateFile } from "../files/update-file.ts";
import { recorderFor } from "../log/events.ts";
import { checkoutsOf, type Places, trustedCopies } from "../places.ts";

type RulesChange = ReturnType<typeof compareRules>;

interface TrustRecord {
  readonly workspace: string;
  readonly digest: string;
}

/** Which content of a project's `rules.json` the operator has trusted, with a copy to compare later ones with. */
export class RulesTrust {
  readonly #places: Places;
  #checkouts: string[] | undefined;
  readonly #stored: RecordFile<TrustRecord>;
  /** By content, whether the trust in each digest covers it. */
  readonly #known = new WeakMap<Buffer, Map<string, boolean>>();

  constructor(places: Places) {
    this.#places = places;
    this.#stored = new RecordFile(
      path.join(places.home, "rules-trust.json"),
      "trust",
      (record) => typeof record.workspace === "string" && typeof record.digest === "string",
    );
  }

  get notes(): readonly Note[] {
    return this.#stored.read().notes;
  }

  /** Whether this is what was trusted, or differs only in ways that let no more calls through. */
  covers(content: Buffer): boolean {
    const known = this.#known.get(content) ?? new Map([[digestOf(content), true]]);
    this.#known.set(content, known);
    return this.#records().some((record) => {
      const copy = known.has(record.digest) ? undefined : this.#copyOf(record);
      if (copy) known.set(record.digest, changeOf(copy, content)?.added.length === 0);
      return known.get(record.digest);
    });
  }

  /** What was trusted last, if anything, and how this content differs. Earlier releases kept no copy. */
  earlier(content: Buffer): { readonly copy: Buffer | undefined; readonly rights: RulesChange } | undefined {
    const records = this.#records();
    const record = records.find(({ workspace }) => workspace === this.#places.workspace) ?? records[0];
    if (!record) return undefined;
    const copy = record.digest === digestOf(content) ? content : this.#copyOf(record);
    return { copy, rights: (copy && changeOf(copy, content)) ?? changeOf("{}", content) ?? { added: [], removed: [] } };
  }

  async add(content: Buffer): Promise<void> {
    const { workspace } = this.#places;
    await this.#stored.replace((record) => record.workspace === workspace, [{ workspace, digest: digestOf(content) }]);
    this.#record("trust.add", workspace);
    await updateFile(this.#copyFile(workspace), { maxBytes: MAX_JSON_BYTES }, () => content);
  }

  /** Whether there was any. */
  async revoke(): Promise<boolean> {
    const revoked = await this.#stored.replace((record) => this.#applies(record));
    for (const { workspace } of revoked) {
      this.#record("trust.revoke", workspace);
      rmSync(this.#copyFile(workspace), { force: true });
    }
    return revoked.length > 0;
  }

  #record(event: "trust.add" | "trust.revoke", workspace: string): void {
    recorderFor(this.#places.home)({ event, subject: `rules.json in ${workspace}` });
  }

  #records(): TrustRecord[] {
    return this.#stored.read().items.filter((record) => this.#applies(record));
  }

  #applies({ workspace }: TrustRecord): boolean {
    const own = this.#places.workspace;
    return workspace === own || (this.#checkouts ??= checkoutsOf(own)).includes(workspace);
  }

  /** The record vouches for its copy, so one that was altered counts for nothing. */
  #copyOf({ workspace, digest }: TrustRecord): Buffer | undefined {
    const read = readBounded(this.#copyFile(workspace), MAX_JSON_BYTES);
    return read.kind === "content" && digestOf(read.content) === digest ? read.content : undefined;
  }

  #copyFile(workspace: string): string {
    return path.join(trustedCopies(this.#places.home), `${hashText(workspace)}.rules.json`);
  }
}

/** Nothing if either has an error. */
function changeOf(before: Buffer | string, after: Buffer): RulesChange | undefined {
  const [was, is] = [before, after].map((content) => parseRules(content, "rules.json").declared);
  return was && is && compareRules(was, is);
}

function digestOf(content: Buffer): string {
  return `sha256:${sha256().update(content).digest("hex")}`;
}
