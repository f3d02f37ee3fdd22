import { execFileSync } from "node:child_process";
import path from "node:path";
import { SecretStore } from "@crystal-tools/store/internal";
import { Tokens } from "@crystal-tools/store/tokens";
import { world } from "test-kit";
import { COMPILE_CACHE } from "test-kit/cli";
import { expect, test } from "vitest";

test("records that could not be read for want of descriptors are there at the next look", async () => {
  const w = world();
  await new Tokens(w.home).add({ name: "ada", approver: false });
  const program = path.join(import.meta.dirname, "../fixtures/short-of-descriptors.ts");
  const env = { ...process.env, ...COMPILE_CACHE };
  const printed = execFileSync("sh", ["-c", 'ulimit -n 200; exec "$@"', "sh", process.execPath, program, w.home], {
    env,
  });
  expect(JSON.parse(printed.toString())).toEqual([0, 0, 1]);
});

test.for([
  ["", "it is empty"],
  ['{"version":1,\n"secrets":[{"name":"A","value":"made-up",}]}', "not plain JSON at line 2"],
  ['{"version":1,"secrets":[{"name":"A","value":made-up}]}', "not plain JSON"],
  ['{"A":"made-up"}', 'a list named "secrets"'],
  ['{"version":1,"secrets":[{"name":"A","value":"made-up"},{"name":"B"}]}', "entry 2"],
])("the damage in %j is named, and nothing of it is quoted", ([content, cause]) => {
  const w = world();
  w.write(path.join(w.home, "secrets.json"), content);
  const { secrets, notes } = new SecretStore(w.home).list();
  expect([secrets, notes[0]?.message]).toEqual([[], expect.stringContaining(cause)]);
  expect(notes[0]?.message).not.toContain("made-up");
});
