import { createHash } from "node:crypto";
import path from "node:path";
import { Backups } from "@crystal-tools/installer/internal";
import { discoverOne } from "@crystal-tools/sets/internal";
import { execManifest } from "test-kit";
import { expect, test } from "vitest";
import { installer } from "./kit.ts";

const STORED = path.join(import.meta.dirname, "../../../../packages/host/test/fixtures/stored/v3/adding");

test("what add and init stored as v3 can be called, updated and undone", async () => {
  const { w, job, call, commit, update, manifest, filesIn } = await installer();
  const key = createHash("sha256").update(w.workspace).digest("hex").slice(0, 16);
  for (const [name, text] of Object.entries(filesIn(STORED))) {
    w.write(name.replace(/^home/, w.home).replace("WORKSPACE", key), text.replaceAll("ROOT", w.root));
  }
  const { installation } = job();
  await installation.trust.add([(await discoverOne(installation, "say")).planned], false);
  expect(await call("say")).toMatchObject({ text: "one Ada", entry: { confinement: "none" } });

  commit({ "tools.json": execManifest(["sh", "./say.sh"]), "say.sh": 'printf "two $WHO"' });
  await update("say");
  expect([(await call("say")).text, manifest("say").permissions]).toEqual([
    "two Ada",
    { network: ["given.example.com"] },
  ]);

  expect(await new Backups(installation.places).undo({})).toMatchObject({ sets: ["local"] });
  expect(JSON.parse(w.read("app/.mcp.json")).mcpServers).toEqual({ local: { command: "node", args: ["local.cjs"] } });
});
