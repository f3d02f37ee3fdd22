import { execManifest, world } from "test-kit";
import { expect, test } from "vitest";
import { execHost, planOf } from "./sets.ts";

test("the four places are replaced in the command and in env, and never in an argument", async () => {
  const w = world();
  const command = [
    "{{crystal.toolDir}}/program",
    "--root={{crystal.workspace}}",
    "{{crystal.projectData}}",
    "{{crystal.other}}",
  ];
  const more = { env: { CACHE: "{{crystal.toolData}}/cache" }, argv: { word: { positional: true } } };
  w.set("home", "tool", execManifest(command, { word: { type: "string" } }, more), {
    program: '#!/bin/sh\nprintf "%s\\n" "$@" "$CACHE"',
  });
  const { text } = await (await execHost(w)).call({ name: "tool", arguments: { word: "{{crystal.workspace}}" } });
  expect(text.trim().split("\n")).toEqual([
    `--root=${w.workspace}`,
    `${w.workspace}/.crystal/data/tools/tool`,
    "{{crystal.other}}",
    "{{crystal.workspace}}",
    `${w.home}/data/tools/tool/cache`,
  ]);
});

test("validation points out what will not be expanded", async () => {
  const fields = execManifest(
    ["true", "{{ crystal.workspace }}"],
    {},
    { env: { A: "{{crystal.cache}}", B: "~/cache" } },
  );
  expect((await planOf(world().workspace, fields)).problems).toEqual([
    ["advice", "unknown-placeholder", "command.1"],
    ["advice", "unknown-placeholder", "env.A"],
    ["advice", "literal-value", "env.B"],
  ]);
});
