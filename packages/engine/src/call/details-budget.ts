import { mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import path from "node:path";

const HOUR_MS = 3_600_000;
const BYTES_AN_HOUR = 2 ** 20;

interface Spent {
  readonly caller: string;
  readonly since: number;
  bytes: number;
}

/**
 * Bounds the details that each caller's denied and invalid calls add to the log, which cost it nothing to make. The
 * count is kept in the home, because each `call` is a new host. It takes no lock, so hosts that write at the same
 * instant may each miss the other's line.
 */
export class DetailsBudget {
  readonly #file: string;
  /** Stands in for the file while that cannot be read. */
  #spent: Spent[] = [];

  constructor(home: string) {
    this.#file = path.join(home, "cache", "denied-details.json");
  }

  /** Gives the details, unless the caller has had its share for this hour. */
  within<Details>(caller: string, make: () => Details): Details | undefined {
    this.#spent = this.#read().filter((spent) => Math.abs(Date.now() - spent?.since) < HOUR_MS);
    let own = this.#spent.find((spent) => spent.caller === caller);
    if (!own) this.#spent.push((own = { caller, since: Date.now(), bytes: 0 }));
    if (own.bytes >= BYTES_AN_HOUR) return undefined;
    const details = make();
    own.bytes += Buffer.byteLength(JSON.stringify(details));
    this.#write();
    return details;
  }

  #read(): Spent[] {
    try {
      return [...JSON.parse(readFileSync(this.#file, "utf8"))];
    } catch {
      return this.#spent;
    }
  }

  #write(): void {
    const draft = `${this.#file}.${process.pid}`;
    try {
      mkdirSync(path.dirname(draft), { recursive: true, mode: 0o700 });
      writeFileSync(draft, JSON.stringify(this.#spent), { mode: 0o600 });
      renameSync(draft, this.#file);
    } catch {
      // The line matters more than its count.
    }
  }
}
