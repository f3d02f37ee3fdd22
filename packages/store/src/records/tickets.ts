import path from "node:path";
import { hashText } from "@crystal-tools/files";
import { ExpiringFiles } from "./expiring-files.ts";
import type { StoredGrant } from "./grants.ts";

/** What a host needs to act on the answer to a question that another host asked. */
export interface Ticket {
  /** The hash of the question as it was shown. */
  readonly question: string;
  /** The grant that the question offered, for the files as they were then. */
  readonly grant?: StoredGrant;
}

/** The open questions of all the hosts that share a home. A `key` is any text that only the right answer can give. */
export class Tickets {
  readonly #files: ExpiringFiles;

  constructor(home: string) {
    this.#files = new ExpiringFiles(path.join(home, "tickets"));
  }

  issue(key: string, ticket: Ticket): void {
    this.#files.write(nameOf(key), JSON.stringify({ version: 1, ...ticket }));
  }

  /** Gives a ticket once, to one host. */
  claim(key: string): Ticket | undefined {
    const text = this.#files.read(nameOf(key));
    if (!this.withdraw(key) || !text) return undefined;
    try {
      return JSON.parse(text) as Ticket;
    } catch {
      return undefined;
    }
  }

  /** Whether it was still unclaimed. */
  withdraw(key: string): boolean {
    return this.#files.remove(nameOf(key));
  }

  close(): void {
    this.#files.close();
  }
}

function nameOf(key: string): string {
  return `${hashText(key)}.json`;
}
