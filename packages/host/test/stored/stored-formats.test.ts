import fs from "node:fs";
import path from "node:path";
import { openRegistry } from "@crystal-tools/host";
import { execRunner } from "@crystal-tools/runner-exec";
import { shellRunner } from "@crystal-tools/runner-shell";
import { Tickets } from "@crystal-tools/store";
import { world } from "test-kit";
import { hostIn } from "test-kit/host";
import { expect, test } from "vitest";

// Each folder there is what a release really wrote, with its workspace's path replaced. Add to them; never edit one.
const STORED = path.join(import.meta.dirname, "../fixtures/stored");

test("what was stored as v1 opens whole, and can be added to", async () => {
  const w = world();
  fs.cpSync(path.join(STORED, "v1", "home"), w.home, { recursive: true });
  fs.cpSync(path.join(STORED, "v1", "app"), w.workspace, { recursive: true });
  for (const file of ["tool-grants.json", "tool-trust.json", "logs/tool-calls.jsonl"].map((name) =>
    path.join(w.home, name),
  )) {
    w.write(file, w.read(file).replaceAll("WORKSPACE", w.workspace));
  }
  const runners = [execRunner(), shellRunner()];
  const registry = await openRegistry({ ...w, runners });

  expect(registry.config).toMatchObject({
    externalToolApproval: { home: "host", project: "author" },
    crystalTools: { model: { baseUrl: "http://localhost:11434/v1", name: "local", apiKeyEnv: "KEY", images: false } },
  });
  expect(await registry.log()).toMatchObject({
    notes: [],
    calls: [
      { tool: "tool_manage", source: "builtin", decision: "ask", decidedBy: "operator", status: "success" },
      {
        tool: "mine",
        source: "home",
        workspace: w.workspace,
        risk: "write",
        authority: "workspace",
        decidedBy: "grant",
      },
      { tool: "followed", risk: "forbidden", status: "denied" },
      { tool: "nope", source: null, risk: null, status: "invalid" },
    ],
  });

  const host = await hostIn(w, { runners, projectSets: "trusted" });
  expect(host.notes).toEqual([]);
  await host.grant("followed");
  for (const name of ["mine", "dynamic", "pinned", "followed"]) expect((await host.call({ name })).text).toBe("hello");
});

test("the settings and tickets that were stored as v2 open whole", async () => {
  const w = world();
  // A copy has the time of now, so the ticket has not expired.
  fs.cpSync(path.join(STORED, "v2/home"), w.home, { recursive: true });

  expect((await openRegistry({ ...w, runners: [] })).config.crystalTools).toEqual({
    log: { details: true, required: true, keepMb: 100 },
    sandbox: { require: false, read: ["~/sdks"], backend: "bubblewrap" },
  });
  expect(new Tickets(w.home).claim("key")).toMatchObject({ question: "0".repeat(64), grant: { tool: "deploy" } });
});
