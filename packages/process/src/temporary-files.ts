import { rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { resolve } from "node:path";
import { ensureWatchdog, watchFile } from "./watchdog.ts";

/** The private files of one call. The watchdog, which must be held, removes them if the host dies first. */
export class TemporaryFiles {
  readonly #unwatch = new Map<string, () => void>();

  /** Writes each content to a file that only this user can read, and gives the paths under the same names. */
  write(contents: Readonly<Record<string, string>>): Record<string, string> {
    return Object.fromEntries(Object.entries(contents).map(([name, content]) => [name, this.#create(content)]));
  }

  remove(): void {
    for (const [file, unwatch] of this.#unwatch) {
      try {
        rmSync(file, { force: true, recursive: true });
      } catch {
        // The tool has made it unremovable. Its result still stands.
      }
      unwatch();
    }
  }

  #create(content: string): string {
    const file = resolve(tmpdir(), `crystal-tools-${crypto.randomUUID()}`);
    ensureWatchdog();
    this.#unwatch.set(file, watchFile(file));
    writeFileSync(file, content, { flag: "wx", mode: 0o600 });
    return file;
  }
}
