import { cpSync } from "node:fs";
import path from "node:path";
import { execa } from "execa";
import { world } from "test-kit";
import { environmentOf } from "test-kit/cli";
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
