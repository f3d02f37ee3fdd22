import { execFileSync } from "node:child_process";
import path from "node:path";
import { Tokens } from "@crystal-tools/store/tokens";
import { world } from "test-kit";
import { expect, test } from "vitest";

test("records that could not be read for want of descriptors are there at the next look", async () => {
  const w = world();
  await new Tokens(w.home).add({ name: "ada", approver: false });
  const program = path.join(import.meta.dirname, "../fixtures/short-of-descriptors.ts");
  const printed = execFileSync("sh", ["-c", 'ulimit -n 200; exec "$@"', "sh", process.execPath, program, w.home]);
  expect(JSON.parse(printed.toString())).toEqual([0, 0, 1]);
});
