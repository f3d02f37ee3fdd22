import { cpSync } from "node:fs";
import path from "node:path";
import { execRunner } from "@crystal-tools/runner-exec";
import { build } from "esbuild";
import { execa } from "execa";
import { type World, world } from "test-kit";
import { BIN, environmentOf } from "test-kit/cli";
import { hostIn } from "test-kit/host";
import { packageServer } from "test-kit/packages";
import { hasSandbox } from "test-kit/sandbox";
import { expect, test } from "vitest";
import { nodesOf } from "../../scripts/repo/markdown.ts";
import { ROOT, read } from "../../scripts/repo/workspace.ts";

const SERVER = "@modelcontextprotocol/server-filesystem";

const blocksOf = (markdown: string) => nodesOf(markdown).filter((node) => node.type === "code");

/** A shell in the workspace, with the CLI on its `PATH`. */
function shellIn(w: World) {
  w.write("bin/crystal-tools", `#!/bin/sh\nexec '${process.execPath}' '${BIN}' "$@"\n`);
  const env = environmentOf(w, { PATH: `${w.at("bin")}:${process.env.PATH}` });
  return (script: string) =>
    execa("sh", ["-ec", script], { cwd: w.workspace, env, extendEnv: false, stdin: "ignore", reject: false });
}

/** The real server as one file, so that a loopback registry needs none of its dependencies. */
async function bundledServer() {
  const folder = `packages/runner-mcp/node_modules/${SERVER}`;
  const { version, bin } = JSON.parse(read(`${folder}/package.json`));
  const { outputFiles } = await build({
    entryPoints: [path.join(ROOT, folder, "dist/index.js")],
    bundle: true,
    platform: "node",
    format: "esm",
    write: false,
  });
  return { version, files: { "dist/index.js": outputFiles[0]?.text }, manifest: { type: "module", bin } };
}

test.skipIf(!hasSandbox)("the README's steps, in order, print what it shows", { timeout: 120_000 }, async () => {
  const w = world();
  using registry = await packageServer();
  const { version, files, manifest } = await bundledServer();
  registry.publishNpm(SERVER, version, files, manifest);
  w.write("user/.npmrc", registry.settings[".npmrc"]);
  const sh = shellIn(w);
  const blocks = blocksOf(/^## Start\n[^]*?\n## /m.exec(read("README.md"))?.[0] ?? "");
  expect(blocks.map(({ lang }) => lang)).toEqual(["sh", "console", "json", "console", "sh"]);

  for (const { lang, value } of blocks) {
    if (lang === "sh") expect(await sh(value)).toMatchObject({ exitCode: 0 });
    if (lang === "json") {
      // Pasted over the file that init wrote, it must loosen nothing.
      expect(JSON.parse(value).require).toEqual(JSON.parse(w.read("app/.crystal/rules.json")).require);
      w.write("app/.crystal/rules.json", value);
    }
    for (const step of value.split(/^\$ /m).slice(1)) {
      const [command = "", ...shown] = step.split("\n");
      const { stdout, stderr } = await sh(command);
      expect(stdout.replaceAll(w.workspace, "/projects/app"), stderr).toBe(shown.join("\n").trimEnd());
    }
  }
  expect((await sh("crystal-tools log --format text")).stdout).toMatch(/operator +success.*\n.*migrations +denied/);
});

test.skipIf(!hasSandbox)("the guide's steps run a skill's script as a tool", async () => {
  const w = world();
  cpSync(path.join(ROOT, "examples/skill"), w.at("app/.claude/skills"), { recursive: true });
  w.write("app/orders.csv", "id,total\n1,20\n2,35\n");
  const steps = blocksOf(read("docs/guides/skills.md")).find(({ lang }) => lang === "sh");
  expect((await shellIn(w)(steps?.value ?? "")).stdout).toMatch(/runs in the sandbox[^]*\n2 rows: id, total$/);
});

test("under --approval full, the deploy example deploys unasked to staging alone", async () => {
  const w = world();
  cpSync(path.join(ROOT, "examples/deploy/.crystal"), w.home, { recursive: true });
  const host = await hostIn(w, { approval: "full", runners: [execRunner()], env: { DEPLOY_TOKEN: "made-up-token" } });
  const unnamed = [{ to: "production" }, { to: "eu-west" }, { to: "Staging" }, { to: "staging", To: "live" }, {}];
  for (const args of unnamed) {
    const { status, text } = await host.call({ name: "deploy", arguments: args });
    expect([status, text]).toEqual(["denied", expect.stringContaining('"careful"')]);
  }
  expect(await host.prepare({ name: "deploy", arguments: { to: "staging" } })).toMatchObject({ decision: "pass" });
});
