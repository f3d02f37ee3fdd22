import fs from "node:fs";
import path from "node:path";
import { execManifest, until, world } from "test-kit";
import { cliIn } from "test-kit/cli";
import { expect, test } from "vitest";
import { directCli } from "../direct.ts";

const LOG = "user/.crystal/logs/tool-calls.jsonl";
const RELEASED = "../../../../packages/host/test/fixtures/stored/v1/home/logs/tool-calls.jsonl";

test("the first release's log shows whole", async () => {
  const w = world();
  const cli = cliIn(w);
  const stored = fs.readFileSync(path.join(import.meta.dirname, RELEASED), "utf8").replaceAll("WORKSPACE", w.workspace);
  w.write(LOG, stored);
  const calls = stored
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect((await cli.json(["log"])).document).toEqual({ calls, notes: [] });
  const { stdout } = await cli.run(["log", "--format", "text"], { env: { TZ: "UTC" } });
  expect(
    stdout
      .split("\n")
      .slice(1, -1)
      .map((line) => line.split(/ {2,}/).join("|")),
  ).toEqual([
    "12-25 09:41|tool_manage|privileged|ask|operator|success|69 ms",
    "12-25 09:41|mine|write|pass|grant|success|84 ms",
    "12-25 09:41|followed|forbidden|ask|host|denied|62 ms|authority privilegedEscalation",
    "12-25 09:41|nope|-|deny|host|invalid|1 ms",
  ]);
});

test("log show takes the start of an id from the table, and keeps a tool's output inert", async () => {
  const w = world();
  const cli = directCli(w);
  w.config({ crystalTools: { log: { details: true } } });
  w.set("home", "deploy", execManifest(["sh", "-c", "printf 'no\\033[2J'; exit 3"], { word: { type: "string" } }));
  await cli.run(["call", "deploy", "word=staging", "--yes"]);

  const [, id = ""] = /id (\w{10})/.exec((await cli.run(["log"])).stdout) ?? [];
  const { stdout } = await cli.run(["log", "show", id.slice(0, 4)]);
  for (const shown of [id, "operator, via yes", /Exit code +3/, '"word": "staging"', "[2J"]) {
    expect(stdout).toMatch(shown);
  }
  expect(stdout).not.toContain("\u001b");
  for (const args of [[], ["none"], [id, "--tool", "deploy"]]) {
    expect((await cli.run(["log", "show", ...args])).code).toBe(2);
  }
});

test("log --follow prints a line of JSON for each call, and ends when its reader leaves", async () => {
  const cli = directCli(world());
  await cli.run(["call", "first"]);
  const { child, output, done } = cli.start(["log", "--follow", "--format", "json"]);
  await cli.run(["call", "second"]);
  await until(() => output.stdout.includes("second"));
  expect(
    output.stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line).tool),
  ).toEqual(["first", "second"]);
  child.stdout.destroy();
  await cli.run(["call", "third"]);
  expect((await done).code).toBe(0);
});
