import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { resolve } from "node:path";
import { watchFile } from "./watchdog.ts";

/** Files that only this user can read. The watchdog, which must be running, removes them if the host dies first. */
export class TemporaryFiles {
  readonly #unwatch = new Map<string, () => void>();
  readonly #parent: string | undefined;

  constructor(parent?: string) {
    this.#parent = parent;
  }

  file(content: string): string {
    const file = this.#newPath();
    writeFileSync(file, content, { flag: "wx", mode: 0o600 });
    return file;
  }

  folder(): string {
    const folder = this.#newPath();
    mkdirSync(folder, 0o700);
    return folder;
  }

  #newPath(): string {
    // A long name slows bubblewrap, which reads it again for each mount.
    const path = resolve(this.#parent ?? tmpdir(), `crystal-tools-${crypto.randomUUID().slice(-12)}`);
    this.#unwatch.set(path, watchFile(path));
    return path;
  }

  [Symbol.dispose](): void {
    for (const [file, unwatch] of this.#unwatch) {
      try {
        rmSync(file, { force: true, recursive: true });
      } catch {
        // The tool has made it unremovable. Its result still stands.
      }
      unwatch();
    }
  }
}
