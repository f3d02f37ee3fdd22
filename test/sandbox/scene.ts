import { execFile, execFileSync } from "node:child_process";
import path from "node:path";
import { execManifest, world } from "test-kit";
import { environmentOf } from "test-kit/cli";
import { expect } from "vitest";
import { SELF, type User } from "./users.ts";

/** Made-up credentials. Each holds this word, so that one search of a result finds any of them. */
export const SECRET = "made-up-secret";

/** A world that belongs to `user`, with a key in the user's folder and a `.env` in the workspace. */
export function scene(user: User = SELF) {
  const w = world();
  w.write("user/.ssh/id_test", `${SECRET}\n`);
  w.write("app/.env", `PASSWORD=${SECRET}\n`);
  const env = environmentOf(w, { PATH: `${path.dirname(user.node)}:${process.env.PATH}` });

  /** Runs a program as the user, in the workspace and outside any sandbox. */
  function run(program: string, args: string[], cwd = w.workspace) {
    if (user.id !== undefined) execFileSync("chown", ["-hR", `${user.id}:${user.id}`, w.root]);
    return new Promise<{ failed: boolean; stdout: string; stderr: string }>((resolve) => {
      const options = { cwd, env, uid: user.id, gid: user.id };
      execFile(program, args, options, (error, stdout, stderr) =>
        resolve({ failed: error !== null, stdout, stderr }),
      ).stdin?.end();
    });
  }

  async function shell(script: string) {
    const { failed, stdout, stderr } = await run("sh", ["-ec", script]);
    expect(failed, stderr).toBe(false);
    return stdout;
  }

  /** A program as a tool, to which each call adds `words`. The control is the same program, run by hand. */
  function tool(name: string, command: string[], confined: object = {}, files: Record<string, string> = {}) {
    async function call(words: string[], cwd?: string): Promise<{ status: string; text: string }> {
      w.set("home", name, execManifest([...command, ...words], {}, { sandbox: true, ...confined }), files);
      const { stdout, stderr } = await run(user.node, [user.bin, "call", name, "--yes", "--format", "json"], cwd);
      expect(stdout, stderr).not.toBe("");
      return JSON.parse(stdout);
    }
    const [program = "", ...args] = command.map((word) =>
      word.startsWith("./") ? path.join(w.home, "tools", name, word) : word,
    );

    return {
      async can(words: string[], cwd?: string) {
        const { status, text } = await call(words, cwd);
        expect(status, text).toBe("success");
        return text;
      },
      /** Shows that `effect` happens outside the sandbox and not inside, and gives the sandboxed call's text. */
      async cannot(words: string[], effect = (text: string) => text.includes(SECRET), cwd?: string) {
        const { text } = await call(words, cwd);
        expect(effect(text), `in the sandbox: ${text}`).toBe(false);
        const { stdout, stderr } = await run(program, [...args, ...words], cwd);
        expect(effect(stdout + stderr), `outside the sandbox: ${stdout}${stderr}`).toBe(true);
        return text;
      },
    };
  }

  return { w, env, shell, tool };
}
