import { cpSync } from "node:fs";
import path from "node:path";
import { execRunner } from "@crystal-tools/runner-exec";
import { execa } from "execa";
import { world } from "test-kit";
import { environmentOf } from "test-kit/cli";
import { hostIn } from "test-kit/host";
import { hasSandbox } from "test-kit/sandbox";
import { expect, test } from "vitest";
import { ROOT, read } from "../../scripts/repo/workspace.ts";

/** Without what differs from run to run: times, durations, ids, the user's name, and the padding that those change. */
const steady = (text: string) =>
  text
    .replace(/\d\d-\d\d \d\d:\d\d|[\d.]+ m?s\b|(id|caller) [^,]+/g, "")
    .replace(/ +/g, " ")
    .trim();

test.skipIf(!hasSandbox)("the README's commands print what it shows", async () => {
  const w = world();
  cpSync(path.join(ROOT, "examples/deploy/.crystal"), w.home, { recursive: true });
  const [, transcript = ""] = /```console\n([^`]*)```/.exec(read("README.md")) ?? [];
  const steps = transcript.split(/^\$ crystal-tools /m).slice(1);
  expect(steps).toHaveLength(3);

  for (const step of steps) {
    const [command = "", ...shown] = step.split("\n");
    const { stdout } = await execa(
      process.execPath,
      [path.join(ROOT, "apps/cli/bin/crystal-tools.js"), ...command.split(" ")],
      {
        cwd: w.workspace,
        env: { ...environmentOf(w), DEPLOY_TOKEN: "made-up-token" },
        extendEnv: false,
        reject: false,
      },
    );
    expect(steady(stdout)).toBe(steady(shown.join("\n")));
  }
});

test("under --approval full, the README's example deploys unasked to staging alone", async () => {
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
