import type { JsonObject, Note } from "@crystal-tools/contract/runner";
import { messageOf, readBounded, whileUnchanged } from "@crystal-tools/files";
import { isJsonObject } from "@crystal-tools/manifest";
import { errorFromNotes } from "../notes.ts";
import { updateFile } from "./update-file.ts";

const VERSION = 1;
const MAX_BYTES = 64 * 2 ** 20;

interface Stored<Item> {
  readonly items: readonly Item[];
  /** Why a file that is there gives no items. */
  readonly notes: readonly Note[];
}

/** A private file of the form `{ version, [key]: [...] }`. One that cannot be read is empty, and never overwritten. */
export class RecordFile<Item> {
  readonly file: string;
  readonly #key: string;
  readonly #isItem: (value: JsonObject) => boolean;
  readonly #current = whileUnchanged((watch) => {
    watch(this.file);
    const read = readBounded(this.file, MAX_BYTES);
    if (read.kind === "refused") throw new Error(read.reason);
    return this.#parse(read.kind === "content" ? read.content : undefined);
  });

  constructor(file: string, key: string, isItem: (value: JsonObject) => boolean) {
    this.file = file;
    this.#key = key;
    this.#isItem = isItem;
  }

  /** As the file is now. */
  read(): Stored<Item> {
    try {
      return this.#current();
    } catch (error) {
      return this.#unusable("damaged", messageOf(error));
    }
  }

  /** Drops the items that `replaces` picks, and appends `added`. Gives those dropped. */
  async replace(replaces: (item: Item) => boolean, added: readonly Item[] = []): Promise<Item[]> {
    let dropped: Item[] = [];
    await updateFile(this.file, { maxBytes: MAX_BYTES, mode: 0o600 }, (content) => {
      const { items, notes } = this.#parse(content);
      if (notes.length > 0) throw errorFromNotes("not-changed", notes);
      dropped = items.filter(replaces);
      if (dropped.length + added.length === 0) return undefined;
      const kept = items.filter((item) => !replaces(item));
      return `${JSON.stringify({ version: VERSION, [this.#key]: [...kept, ...added] }, null, 2)}\n`;
    });
    return dropped;
  }

  #parse(content: Buffer | undefined): Stored<Item> {
    if (!content) return { items: [], notes: [] };
    let document: unknown;
    try {
      document = JSON.parse(new TextDecoder().decode(content));
    } catch (error) {
      // Only the line is taken from the parser's message, which may quote a secret.
      const line = /\(line (\d+) column \d+\)$/.exec(messageOf(error))?.[1];
      return this.#damaged(
        content.length === 0 ? "it is empty" : `it is not plain JSON${line ? ` at line ${line}` : ""}`,
      );
    }
    const { version, [this.#key]: items } = isJsonObject(document) ? document : ({} as JsonObject);
    if (typeof version === "number" && version > VERSION) {
      return this.#unusable("later-version", `It has version ${version}, and this release reads ${VERSION}. Upgrade.`);
    }
    if (version !== VERSION || !Array.isArray(items)) {
      return this.#damaged(`it needs "version": ${VERSION} and a list named "${this.#key}"`);
    }
    const wrong = items.findIndex((item) => !isJsonObject(item) || !this.#isItem(item));
    return wrong < 0
      ? { items: items as Item[], notes: [] }
      : this.#damaged(`entry ${wrong + 1} of "${this.#key}" has a missing or wrong field`);
  }

  #damaged(cause: string): Stored<Item> {
    return this.#unusable("damaged", `It is damaged: ${cause}. Repair or delete it.`);
  }

  #unusable(code: string, reason: string): Stored<Item> {
    const message = `This file allows nothing and will not be written. ${reason}`;
    return { items: [], notes: [{ level: "error", code, message, file: this.file }] };
  }
}
