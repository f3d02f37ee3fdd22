import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { execa } from "execa";
import { ROOT } from "../repo/workspace.ts";

const PATIENCE_MS = 180_000;

/** A throwaway user with one project. What runs here gets none of our own environment. */
export class Scratch implements Disposable {
  readonly root = realpathSync(mkdtempSync(path.join(tmpdir(), "crystal-scratch-")));
  readonly user = this.#folder("user");
  readonly workspace = this.#folder("project");
  readonly #bin = this.#folder("bin");
  readonly #env = { PATH: `${this.#bin}:/usr/bin:/bin`, HOME: this.user, TMPDIR: this.#folder("tmp"), LANG: "C.UTF-8" };

  constructor() {
    this.addProgram("node", process.execPath);
    this.addProgram("crystal-tools", path.join(ROOT, "apps/cli/bin/crystal-tools.js"));
  }

  /** Puts a program first on `PATH`. */
  addProgram(name: string, file: string): void {
    // This throws for a missing file, where the search of `PATH` would go on to a copy that we did not install.
    symlinkSync(realpathSync(file), path.join(this.#bin, name));
  }

  /** Writes a file under the root, and gives its path. Anything but a string is written as JSON. */
  write(name: string, content: unknown): string {
    const file = path.join(this.root, name);
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, typeof content === "string" ? content : JSON.stringify(content, null, 2));
    return file;
  }

  /** Starts a program in the workspace. */
  run([program = "", ...args]: readonly string[], more: Record<string, string> = {}) {
    const env = { ...this.#env, ...more };
    return execa(program, args, { cwd: this.workspace, env, extendEnv: false, stdin: "ignore", timeout: PATIENCE_MS });
  }

  /** Starts `serve --http` on a free loopback port. */
  async serve(flags: readonly string[], env?: Record<string, string>): Promise<AsyncDisposable & { url: string }> {
    const server = this.run(["crystal-tools", "serve", "--http", "0", ...flags], env);
    const url = await new Promise<string>((resolve, reject) => {
      server.stderr.on("data", (text) => {
        const [found] = /http:\/\/\S+\/mcp/.exec(String(text)) ?? [];
        if (found) resolve(found);
      });
      server.catch(reject);
    });
    return {
      url,
      async [Symbol.asyncDispose]() {
        server.kill();
        await server;
      },
    };
  }

  [Symbol.dispose](): void {
    rmSync(this.root, { recursive: true, force: true, maxRetries: 5 });
  }

  #folder(name: string): string {
    mkdirSync(path.join(this.root, name));
    return path.join(this.root, name);
  }
}
