import path from "node:path";
import type { Note } from "@crystal-tools/contract/runner";
import { hashText } from "@crystal-tools/files";
import { HostError } from "../errors.ts";
import { RecordFile } from "../files/record-file.ts";
import { type Recorder, recorderFor } from "../log/events.ts";

/** Lets a secret scanner, or a person, recognise a token that has leaked. */
const PREFIX = "crystal_";
const RANDOM_BYTES = 32;

/** Who holds a token. */
export interface TokenHolder {
  /** The caller's name, for rules and the log. */
  readonly name: string;
  /** Whether the caller may answer the questions about its own calls. */
  readonly approver: boolean;
}

export interface StoredToken extends TokenHolder {
  /** SHA-256 of the token. A token is random and long, so it needs neither salt nor a slow hash. */
  readonly hash: string;
}

export function tokensFile(home: string, kind: "tokens" | "approvers"): string {
  return path.join(home, `tool-${kind}.json`);
}

/** The tokens of a shared server's callers, or of its approvers. Each method sees the file as it is now. */
export class Tokens {
  readonly #stored: RecordFile<StoredToken>;
  readonly #record: Recorder;
  readonly #holder: "token" | "approver";

  /** `warn` hears if a change could not be recorded. */
  constructor(home: string, kind: "tokens" | "approvers" = "tokens", warn?: (note: Note) => void) {
    this.#record = recorderFor(home, warn);
    this.#holder = kind === "tokens" ? "token" : "approver";
    this.#stored = new RecordFile(
      tokensFile(home, kind),
      kind,
      ({ name, approver, hash }) =>
        typeof name === "string" && typeof approver === "boolean" && typeof hash === "string",
    );
  }

  /** `notes` say why a file that is there gives no tokens. */
  list(): { readonly tokens: readonly StoredToken[]; readonly notes: readonly Note[] } {
    const { items, notes } = this.#stored.read();
    return { tokens: items, notes };
  }

  find(token: string): StoredToken | undefined {
    // Timing can reveal part of a hash at most, which does not help to guess the token.
    const hash = hashText(token);
    return this.list().tokens.find((stored) => stored.hash === hash);
  }

  /** Gives the new token, which cannot be read again. Rejects if the name is in use. */
  async add({ name, approver }: TokenHolder): Promise<string> {
    const token = PREFIX + Buffer.from(crypto.getRandomValues(new Uint8Array(RANDOM_BYTES))).toString("base64url");
    // This runs under the file's lock. Case is ignored because a rule that denies a caller ignores it.
    const refuseNamesake = (other: StoredToken): boolean => {
      if (other.name.toLowerCase() !== name.toLowerCase()) return false;
      throw new HostError("not-changed", `${other.name} has a token already. Revoke it first, or choose another name.`);
    };
    await this.#stored.replace(refuseNamesake, [{ name, approver, hash: hashText(token) }]);
    this.#record({ event: `${this.#holder}.add`, subject: name });
    return token;
  }

  /** False if nobody of that name has a token. */
  async revoke(name: string): Promise<boolean> {
    const wasThere = (await this.#stored.replace((stored) => stored.name === name)).length > 0;
    if (wasThere) this.#record({ event: `${this.#holder}.revoke`, subject: name });
    return wasThere;
  }
}
