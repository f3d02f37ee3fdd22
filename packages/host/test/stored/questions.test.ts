import fs from "node:fs";
import path from "node:path";
import { openRegistry } from "@crystal-tools/host";
import { execRunner } from "@crystal-tools/runner-exec";
import { callKey, Questions, readEvents } from "@crystal-tools/store/internal";
import { Tokens } from "@crystal-tools/store/tokens";
import { execManifest, world } from "test-kit";
import { hostIn } from "test-kit/host";
import { expect, onTestFinished, test, vi } from "vitest";

const STORED = path.join(import.meta.dirname, "../fixtures/stored");

test("a pending call that was stored as v2 keeps its id, and can be allowed", async () => {
  const w = world();
  const folder = path.join(STORED, "v2/home/pending-calls");
  const [name = ""] = fs.readdirSync(folder);
  w.write(`${w.home}/pending-calls/${name}`, w.read(path.join(folder, name)).replace("WORKSPACE", w.workspace));
  w.set("home", "deploy", execManifest(["true"], { to: {} }));
  const runners = [execRunner()];

  await (await (await openRegistry({ ...w, runners })).pendingCall(name.slice(0, 12))).allow();
  const host = await hostIn(w, { runners, caller: "root", deferApprovals: true });
  expect((await host.call({ name: "deploy", arguments: { to: "production" } })).status).toBe("success");
});

test("the questions, approvers, settings and logs that were stored as v3 open whole", async () => {
  const w = world();
  fs.cpSync(path.join(STORED, "v3/questions"), w.home, { recursive: true });
  const { events, notes } = readEvents(w.home);
  vi.setSystemTime(events.at(-1)?.time ?? 0);
  onTestFinished(() => void vi.useRealTimers());
  expect([events.map(({ event }) => event), notes]).toEqual([
    ["approver.add", "question.allow", "question.allow", "question.deny"],
    [],
  ]);

  const questions = new Questions(w.home);
  const standing = (to: string) =>
    questions.standing(callKey({ caller: "ci", workspace: "/srv", tool: "deploy", arguments: { to } }));
  const [ada] = new Tokens(w.home, "approvers").list().tokens;
  expect(["used", "allowed", "denied", "open"].map(standing)).toMatchObject([
    undefined,
    { state: "allowed", answer: { by: { name: "ada", hash: ada?.hash } } },
    { state: "denied", answer: { reason: "Not today." } },
    { state: "open", approvers: [["ada", "ops-*"]] },
  ]);

  const registry = await openRegistry({ ...w, runners: [] });
  expect(await registry.pendingCalls()).toMatchObject([{ request: { arguments: { to: "open" } } }]);
  expect(registry.config.crystalTools).toMatchObject({ approvals: { waitSeconds: 300 }, log: { keepDays: 90 } });
  expect((await registry.log({ status: "success" })).calls).toMatchObject([{ answeredBy: "ada", hosts: null }]);
});
