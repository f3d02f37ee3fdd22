import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { type AddRequest, addSet, type Job, updatableSets, updateSet } from "@crystal-tools/installer/internal";
import { createRegistry } from "@crystal-tools/registry";
import { openInstallation } from "@crystal-tools/sets/internal";
import { execManifest, world } from "test-kit";
import { COMPILE_CACHE, environmentOf } from "test-kit/cli";
import { hostIn } from "test-kit/host";
import { packageServer, type ServerPlan, serverSource } from "test-kit/packages";
import { onTestFinished } from "vitest";
import { bundledRunners } from "../../src/wiring/runners.ts";

/** A user with a private registry and index, and the installer in this process. */
export async function installer() {
  const w = world();
  const registry = await packageServer();
  onTestFinished(() => registry[Symbol.dispose]());
  for (const [file, text] of Object.entries(registry.settings)) w.write(`user/${file}`, text);
  const runners = bundledRunners();
  // npm would compile itself anew in each world's temporary folder.
  const env = environmentOf(w, COMPILE_CACHE);
  const job = (more: Partial<Job> = {}): Job => ({
    installation: openInstallation({ home: w.home, workspace: w.workspace, runners }),
    env,
    signal: new AbortController().signal,
    ...more,
  });

  return {
    w,
    registry,
    job,
    sets: () => createRegistry({ home: w.home, workspace: w.workspace, runners }),
    manifest: (set: string) => JSON.parse(w.read(`app/.crystal/tools/${set}/tools.json`)),
    add: (origin: string, more: Partial<AddRequest> = {}) =>
      addSet(job(), { origin, given: {}, ...more }, async (addition) => ({
        ...addition,
        notes: await addition.accept(),
      })),
    update: async (name: string, to?: string) => {
      const [set] = await updatableSets(job(), [name]);
      return updateSet(job(), set!, { to }, async (versions) => ({
        ...versions,
        notes: await versions.update?.accept(),
      }));
    },
    /** Gives the result, with the tool's entry in the catalog. */
    call: async (name: string, args: object = {}) => {
      const host = await hostIn(w, { runners, approval: "full", env: environmentOf(w) });
      const entry = host.catalog().find((tool) => tool.name === name);
      const result = await host.call({ name, arguments: args });
      await host.close();
      return { ...result, entry };
    },
    /** Commits files to the repository `upstream`, and gives its origin. */
    commit: (files: Record<string, unknown>, repository = "upstream") => {
      for (const [file, content] of Object.entries(files)) w.write(`${repository}/${file}`, content);
      const script = "git init -q && git add -A && git -c user.name=A -c user.email=a@example.com commit -qm Change";
      execFileSync("sh", ["-c", script], { cwd: w.at(repository), env: environmentOf(w) });
      return `git+file://${w.at(repository)}`;
    },
    /** Every file under a folder, with its text. */
    filesIn: (folder: string) => {
      const entries = fs.readdirSync(w.at(folder), { recursive: true, withFileTypes: true });
      const files = entries.filter((entry) => entry.isFile()).map((entry) => path.join(entry.parentPath, entry.name));
      return Object.fromEntries(files.map((file) => [path.relative(w.at(folder), file), w.read(file)]));
    },
  };
}

/** A set that ships its own server. Adding it takes no npm, which is slow to start. */
export function serving(plan: ServerPlan) {
  return { "tools.json": { runner: "mcp", command: ["node", "./server.cjs"] }, "server.cjs": serverSource(plan) };
}

/** A one-tool set that prints a word. */
export function saying(word: string, more: object = {}) {
  return { "tools.json": execManifest(["sh", "./say.sh"], {}, more), "say.sh": `printf ${word}` };
}
