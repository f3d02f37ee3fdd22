const HOUR_MS = 3_600_000;
const BYTES_AN_HOUR = 2 ** 20;

/** Bounds the details that each caller's denied and invalid calls add to the log, which cost it nothing to make. */
export class DetailsBudget {
  readonly #spent = new Map<string, { readonly since: number; bytes: number }>();

  /** Gives the details, unless the caller has had its share for this hour. */
  within<Details>(caller: string, make: () => Details): Details | undefined {
    const now = Date.now();
    for (const [name, { since }] of this.#spent) if (now - since >= HOUR_MS) this.#spent.delete(name);
    const spent = this.#spent.get(caller) ?? { since: now, bytes: 0 };
    if (spent.bytes >= BYTES_AN_HOUR) return undefined;
    const details = make();
    spent.bytes += Buffer.byteLength(JSON.stringify(details));
    this.#spent.set(caller, spent);
    return details;
  }
}
