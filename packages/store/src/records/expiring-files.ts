import { mkdirSync, readdirSync, rmSync, unlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import { readBounded, statOf } from "@crystal-tools/files";

/** How long a question stays open, and how long an approval waits to be used. */
export const QUESTION_LIFETIME_MS: number = 10 * 60_000;

const SWEEP_MS = 30_000;
const MAX_BYTES = 64 * 2 ** 20;

/** A private folder whose files count for as long as a question stays open. Several hosts may share it. */
export class ExpiringFiles {
  readonly #folder: string;
  #sweeper: NodeJS.Timeout | undefined;

  constructor(folder: string) {
    this.#folder = folder;
  }

  get exists(): boolean {
    return statOf(this.#folder) !== undefined;
  }

  /** Oldest first. */
  names(): string[] {
    const ages = this.#allNames().map((name) => ({ name, ageMs: this.#ageOf(name) }));
    const live = ages.filter(({ ageMs }) => ageMs <= QUESTION_LIFETIME_MS);
    return live.sort((a, b) => b.ageMs - a.ageMs).map(({ name }) => name);
  }

  read(name: string): string | undefined {
    if (this.#ageOf(name) > QUESTION_LIFETIME_MS) return undefined;
    const read = readBounded(path.join(this.#folder, name), MAX_BYTES);
    return read.kind === "content" ? read.content.toString() : undefined;
  }

  write(name: string, text: string): void {
    mkdirSync(this.#folder, { recursive: true, mode: 0o700 });
    writeFileSync(path.join(this.#folder, name), text, { mode: 0o600 });
    if (!this.#sweeper) this.sweep();
    this.#sweeper ??= setInterval(() => this.sweep(), SWEEP_MS).unref();
  }

  /** Whether it was there to remove. Of two hosts that try at once, only one succeeds. */
  remove(name: string): boolean {
    try {
      unlinkSync(path.join(this.#folder, name));
      return true;
    } catch {
      return false;
    }
  }

  sweep(): void {
    try {
      for (const name of this.#allNames()) {
        if (this.#ageOf(name) > QUESTION_LIFETIME_MS) rmSync(path.join(this.#folder, name), { force: true });
      }
    } catch {
      // An expired file allows nothing, whether or not it could be removed.
    }
  }

  close(): void {
    clearInterval(this.#sweeper);
  }

  #allNames(): string[] {
    return this.exists ? readdirSync(this.#folder) : [];
  }

  #ageOf(name: string): number {
    return Math.abs(Date.now() - (statOf(path.join(this.#folder, name))?.mtimeMs ?? 0));
  }
}
