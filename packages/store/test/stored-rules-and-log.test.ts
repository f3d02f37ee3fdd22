import fs from "node:fs";
import path from "node:path";
import { resolvePlaces } from "@crystal-tools/store";
import { readLog } from "@crystal-tools/store/log";
import { openRulesRegistry } from "@crystal-tools/store/rules";
import { world } from "test-kit";
import { expect, test } from "vitest";

const STORED = path.join(import.meta.dirname, "../../host/test/fixtures/stored/v2");

test("stored trust of rules, log lines and a killed host's starts open whole", async () => {
  const w = world();
  fs.cpSync(path.join(STORED, "home"), w.home, { recursive: true });
  fs.cpSync(path.join(STORED, "app"), w.workspace, { recursive: true });
  const trust = path.join(w.home, "rules-trust.json");
  w.write(trust, w.read(trust).replace("WORKSPACE", w.workspace));
  const running = path.join(w.home, "logs/running");
  for (const name of fs.readdirSync(running)) fs.utimesSync(path.join(running, name), 0, 0);

  const { rules, tests, notes } = await openRulesRegistry(resolvePlaces(w)).list();
  expect([rules.map(({ active }) => active), tests.length, notes]).toEqual([Array(6).fill(true), 2, []]);
  expect(readLog(w.home)).toMatchObject({
    notes: [],
    calls: [
      { status: "failure", via: "yes", exitCode: 2, arguments: { pw: "[redacted]" } },
      { status: "denied", via: "rule", rules: ["no-force", "prod"] },
      { status: "failure", interrupted: true, arguments: { environment: "staging" } },
    ],
  });
});
