import { cpSync, realpathSync } from "node:fs";
import path from "node:path";
import { world } from "test-kit";
import { cliIn } from "test-kit/cli";
import { hasSandbox } from "test-kit/sandbox";
import { expect, test } from "vitest";
import { directCli } from "../direct.ts";

const ROOT = path.resolve(import.meta.dirname, "../../../..");
const SERVER = "packages/runner-mcp/node_modules/@modelcontextprotocol/server-filesystem/dist/index.js";

test.skipIf(!hasSandbox)("the example server is pinned, trusted, and called under its rules", async () => {
  const w = world();
  const cli = directCli(w);
  cpSync(path.join(ROOT, "examples/with-mcp"), w.workspace, { recursive: true });
  // These two stand in for `npm install`.
  w.link("app/.crystal/tools/files/node_modules/.bin/mcp-server-filesystem", realpathSync(path.join(ROOT, SERVER)));
  w.config({ crystalTools: { sandbox: { read: [path.join(ROOT, "node_modules")] } } });
  w.write("app/docs/.keep", "");

  const pinned = await cli.run(["pin", "files"]);
  expect(pinned).toMatchObject({ code: 0, stdout: expect.stringContaining("added write_file") });
  expect(pinned.stderr).toMatch(/^files runs .*mcp-server-filesystem.*trust files/s);
  expect(pinned.stderr).not.toContain("warning");

  const write = (file: string) => cli.run(["call", "fs_write_file", `path=${file}`, "content=Hello"]);
  expect((await write("docs/a.md")).code).not.toBe(0);
  for (const what of ["files", "--rules"]) await cli.run(["trust", what]);
  expect([(await write("docs/a.md")).code, w.read("app/docs/a.md")]).toEqual([0, "Hello"]);
  const denied = await write("db/migrations/1.sql");
  expect(denied.stdout + denied.stderr).toContain('The rule "migrations" denies this call. Migrations are generated.');
});

test("a server that cannot start is named, and pin exits 1", async () => {
  const w = world();
  w.set("home", "absent", { runner: "mcp", command: ["no-such-server"] });
  const { code, stderr } = await cliIn(w).run(["pin", "absent"]);
  expect([code, stderr]).toEqual([1, expect.stringContaining("not found on PATH")]);
});

test("validate warns that npx -y needs the network in a sandbox", async () => {
  const w = world();
  w.set(
    "home",
    "fetched",
    { runner: "mcp", command: ["./npx", "-y", "server"], sandbox: true },
    { npx: "#!/bin/sh\n" },
  );
  const { document } = await directCli(w).json(["validate"]);
  expect(document.notes.map(({ code }: { code: string }) => code)).toContain("needs-network");
});
