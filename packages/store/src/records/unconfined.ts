import path from "node:path";
import { RecordFile } from "../files/record-file.ts";

interface UnconfinedSet {
  /** Absolute, as discovery gives it. */
  readonly directory: string;
  /** As in its `tools.origin.json`, so that another set of the same name does not inherit the consent. */
  readonly origin: string;
}

export function unconfinedFile(home: string): string {
  return path.join(home, "unconfined.json");
}

/** The added sets that the operator lets run outside the sandbox. A file that cannot be read lets none. */
export class UnconfinedSets {
  readonly #stored: RecordFile<UnconfinedSet>;

  constructor(home: string) {
    const isSound = ({ directory, origin }: Record<string, unknown>): boolean =>
      typeof directory === "string" && typeof origin === "string";
    this.#stored = new RecordFile(unconfinedFile(home), "sets", isSound);
  }

  /** The origin that the consent for a folder was given to. */
  originOf(directory: string): string | undefined {
    return this.#stored.read().items.find((set) => set.directory === directory)?.origin;
  }

  /** With no origin, it takes the consent back. */
  async set(directory: string, origin: string | undefined): Promise<void> {
    if (origin === this.originOf(directory)) return;
    const added = origin === undefined ? [] : [{ directory, origin }];
    await this.#stored.replace((set) => set.directory === directory, added);
  }
}
