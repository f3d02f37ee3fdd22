import { utimes } from "node:fs";
import path from "node:path";
import type { JsonObject, Note, SignIn, SignIns } from "@crystal-tools/contract/runner";
import { hashText, lock } from "@crystal-tools/files";
import { isJsonObject } from "@crystal-tools/manifest";
import { RecordFile } from "../files/record-file.ts";
import { noteText } from "../notes.ts";

/** A lock that is not touched for ten seconds counts as a dead process's. */
const TOUCH_MS = 2000;

type Stored = SignIn & { readonly url: string };

/** `sign-ins.json` in the home. */
export class SignInStore implements SignIns {
  readonly #stored: RecordFile<Stored>;

  constructor(home: string) {
    this.#stored = new RecordFile(path.join(home, "sign-ins.json"), "signIns", isStored);
  }

  /** Why the file cannot be used, if it cannot. */
  get notes(): readonly Note[] {
    return this.#stored.read().notes;
  }

  /** Every value to redact. */
  tokens(): string[] {
    return this.#stored.read().items.flatMap(({ tokens = {} }) => Object.values(tokens));
  }

  read(url: string): SignIn | undefined {
    const { items, notes } = this.#stored.read();
    if (notes[0]) throw new Error(noteText(notes[0]));
    return items.findLast((item) => item.url === url);
  }

  /** Each server has a lock of its own, so that a slow issuer holds up no other. */
  async update(url: string, change: (current: SignIn | undefined) => Promise<SignIn | undefined>): Promise<void> {
    const held = await lock(`${this.#stored.file}.${hashText(url).slice(-16)}`);
    const touch = (): void => utimes(held.draft, new Date(), new Date(), () => {});
    const touching = setInterval(touch, TOUCH_MS).unref();
    try {
      const current = this.read(url);
      const next = await change(current);
      if (next !== current) await this.#stored.replace((item) => item.url === url, next && [{ url, ...next }]);
    } finally {
      clearInterval(touching);
      held.release();
    }
  }
}

function isStored({ url, issuer, tokens = {} }: JsonObject): boolean {
  return isJsonObject(tokens) && [url, issuer, ...Object.values(tokens)].every((value) => typeof value === "string");
}
