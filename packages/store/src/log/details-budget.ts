import path from "node:path";
import { SharedFolder } from "../files/shared-folder.ts";

const FILE = "denied-details.json";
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
  readonly #cache: SharedFolder;
  /** The file can only raise these, so the bound holds for this host whatever becomes of it. */
  #spent = new Map<string, Spent>();

  constructor(home: string) {
    this.#cache = new SharedFolder(path.join(home, "cache"));
  }

  /** Gives the details, unless the caller has had its share for this hour. */
  within<Details>(caller: string, make: () => Details): Details | undefined {
    const known = [...this.#stored(), ...this.#spent.values()].filter(isCurrent).sort((a, b) => a.bytes - b.bytes);
    this.#spent = new Map(known.map((spent) => [spent.caller, spent]));
    const own = this.#spent.get(caller) ?? { caller, since: Date.now(), bytes: 0 };
    if (own.bytes >= BYTES_AN_HOUR) return undefined;
    const details = make();
    own.bytes += Buffer.byteLength(JSON.stringify(details));
    this.#spent.set(caller, own);
    try {
      this.#cache.replaceFile(FILE, JSON.stringify([...this.#spent.values()]));
    } catch {
      // The line matters more than its count.
    }
    return details;
  }

  #stored(): Spent[] {
    try {
      const stored = JSON.parse(this.#cache.read(FILE) ?? "[]") as Spent[];
      return stored.filter(({ since, bytes }) => Number.isFinite(since) && Number.isFinite(bytes));
    } catch {
      return [];
    }
  }
}

/** The clock may have been set back. */
function isCurrent({ since }: Spent): boolean {
  return Math.abs(Date.now() - since) < HOUR_MS;
}
