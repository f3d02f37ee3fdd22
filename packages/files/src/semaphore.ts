interface Owner {
  readonly key: unknown;
  readonly limit: number | undefined;
  readonly waiting: Set<(release: () => void) => void>;
  held: number;
}

/** Slots for which owners take turns: a free one goes to whoever holds the fewest, and then to who has waited longest. */
export class Semaphore {
  readonly #reserved: number;
  /** Those who hold or want a slot, the one whose turn was last at the end. */
  readonly #owners = new Map<unknown, Owner>();
  #free: number;

  /** The last `reserved` slots are for those who hold none, and for owners with no limit, who share with nobody. */
  constructor(capacity: number, reserved = 0) {
    this.#free = capacity;
    this.#reserved = reserved;
  }

  /** Gives the way to release the slot, and not a promise of it if one is free. `limit` is the most that `key` may hold. */
  acquire(key: unknown, limit?: number): (() => void) | Promise<() => void> {
    const owner = this.#owners.get(key) ?? { key, limit, waiting: new Set(), held: 0 };
    this.#owners.set(key, owner);
    return this.#mayTake(owner) ? this.#take(owner) : new Promise((grant) => owner.waiting.add(grant));
  }

  #mayTake({ held, limit }: Owner): boolean {
    const kept = held > 0 && limit !== undefined ? this.#reserved : 0;
    return held < (limit ?? Infinity) && this.#free > kept;
  }

  #take(owner: Owner): () => void {
    this.#free--;
    owner.held++;
    return () => {
      this.#free++;
      owner.held--;
      this.#owners.delete(owner.key);
      if (owner.held + owner.waiting.size > 0) this.#owners.set(owner.key, owner);
      this.#passOn();
    };
  }

  #passOn(): void {
    let next: Owner | undefined;
    for (const owner of this.#owners.values()) {
      if (owner.waiting.size > 0 && this.#mayTake(owner) && owner.held < (next?.held ?? Infinity)) next = owner;
    }
    const [grant] = next?.waiting ?? [];
    if (!next || !grant) return;
    next.waiting.delete(grant);
    grant(this.#take(next));
  }
}

/** Lets one through on each turn of the event loop, and a lone one at once. Owners take turns. */
export function oneEachTurn(): (owner: unknown) => Promise<void> {
  const turn = new Semaphore(1);
  return async (owner) => void setImmediate(await turn.acquire(owner));
}
