import fs from "node:fs";
import { userInfo } from "node:os";
import { openRegistry } from "@crystal-tools/host";
import { permit } from "@crystal-tools/installer/internal";
import { readEvents } from "@crystal-tools/store/internal";
import { type World, world } from "test-kit";
import { hasSandbox } from "test-kit/sandbox";
import { expect, onTestFinished, test, vi } from "vitest";
import { installer, saying } from "../adding/kit.ts";
import { scriptSet, setUp } from "../sets.ts";

const eventsIn = (w: World) => readEvents(w.home).events.map(({ event, subject }) => `${event} ${subject}`);

test("each command records its change, under the system's name for the user", async () => {
  const { w, cli, built } = setUp();
  scriptSet(w, "deploy", "true", { source: "project" });
  w.write("app/.crystal/rules.json", { rules: [{ id: "fine", tool: "other", decision: "allow" }] });
  const changes = [
    ["trust deploy", "trust.add", `deploy in ${w.workspace}`],
    ["grants add deploy", "grant.add", `deploy in ${w.workspace}`],
    ["grants revoke deploy", "grant.revoke", `deploy in ${w.workspace}`],
    ["trust --revoke deploy", "trust.revoke", `deploy in ${w.workspace}`],
    ["trust --rules", "trust.add", `rules.json in ${w.workspace}`],
    ["trust --rules --revoke", "trust.revoke", `rules.json in ${w.workspace}`],
    ["tokens add ci --self-approve", "token.add", "ci"],
    ["tokens revoke ci", "token.revoke", "ci"],
    ["approvers add ada", "approver.add", "ada"],
    ["approvers revoke ada", "approver.revoke", "ada"],
    ["secrets set KEY", "secret.set", "KEY"],
    ["secrets remove KEY", "secret.remove", "KEY"],
    ["disable deploy", "set.disable", "deploy"],
    ["enable deploy", "set.enable", "deploy"],
    ["policy project author", "policy.change", "project: author"],
  ] as const;
  const started = new Set<string>();
  for (const [command] of changes) {
    const [name = "", ...words] = command.split(" ");
    // The first use of each command is a real run.
    const { run } = started.has(name) ? cli : built;
    started.add(name);
    const finished = await run([name, ...words], { input: "made-up", env: { USER: "eve", LOGNAME: "eve" } });
    expect(finished, command).toMatchObject({ code: 0 });
  }
  const by = userInfo().username;
  expect((await cli.json(["log", "--events"])).document.events).toEqual(
    changes.map(([, event, subject]) => ({ time: expect.any(String), event, by, subject })),
  );
  expect((await cli.json(["log", "--events", "--until", "1h"])).document.events).toEqual([]);
});

test.skipIf(!hasSandbox)("so do add, permit and update", async () => {
  const { w, add, update, commit, job } = await installer();
  await add(commit(saying("one")));
  await permit(job(), { set: "upstream", hosts: ["api.example.com"] });
  commit(saying("two"));
  await update("upstream");
  const changes = eventsIn(w).filter((line) => line.startsWith("set."));
  expect(changes).toEqual(["set.add upstream", "set.permit upstream", "set.update upstream"]);
});

test("a change that cannot be recorded is made, with a warning", async () => {
  const w = world();
  fs.mkdirSync(`${w.home}/logs/events.jsonl`, { recursive: true });
  const warn = vi.spyOn(process, "emitWarning").mockReturnValue();
  onTestFinished(() => warn.mockRestore());
  await (await openRegistry({ ...w, runners: [] })).setSourcePolicy("home", "host");
  expect(w.read(`${w.home}/config.json`)).toContain("host");
  expect(warn).toHaveBeenCalledWith(expect.stringContaining("policy.change went unrecorded"));
});
