import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { openRegistry } from "@crystal-tools/host";
import { execRunner } from "@crystal-tools/runner-exec";
import { world } from "test-kit";
import { expect, test } from "vitest";

const STORED = path.join(import.meta.dirname, "../fixtures/stored/v3/trust");
const hash = (text: string) => createHash("sha256").update(text).digest("hex");

test("the copies that trust stored as v3 show what has changed since", async () => {
  const w = world();
  fs.cpSync(path.join(STORED, "app"), w.workspace, { recursive: true });
  for (const [stored, name = stored] of [
    ["tool-trust.json"],
    ["rules-trust.json"],
    ["trusted/WORKSPACE.rules.json", `trusted/${hash(w.workspace)}.rules.json`],
    ["trusted/SET.json", `trusted/${hash(JSON.stringify([w.workspace, "deploy"]))}.json`],
  ] as [string, string?][]) {
    const text = fs.readFileSync(path.join(STORED, "home", stored), "utf8");
    w.write(path.join(w.home, name), text.replaceAll("WORKSPACE", w.workspace));
  }
  w.write("app/.crystal/tools/deploy/run.sh", "echo new\n");
  w.write("app/.crystal/rules.json", `// Ours.\n${w.read("app/.crystal/rules.json")}`);

  const registry = await openRegistry({ home: w.home, workspace: w.workspace, runners: [execRunner()] });
  expect((await registry.rules.list()).rules).toMatchObject([{ active: true }]);
  expect((await registry.trust([])).sets[0]?.changes).toMatchObject({
    rights: { added: [], removed: [] },
    tools: [],
    files: [{ name: "run.sh", before: { text: "echo old\n" }, after: { text: "echo new\n" } }],
  });
});
