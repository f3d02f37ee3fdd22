import { whyUnpassable } from "@crystal-tools/process";
import { world } from "test-kit";
import { expect, test } from "vitest";
import { sh } from "./calls.ts";

test("a NUL cannot be passed, as an argument or in a variable", () => {
  expect(whyUnpassable(["a\0b"])).toContain("NUL");
  expect(whyUnpassable([], { NAME: "a\0b" })).toContain("NUL");
  expect(whyUnpassable(["a\nb", ""], { NAME: "é", UNSET: undefined })).toBeUndefined();
});

test.each([
  ["one argument", (size: number) => ({ args: ["é".repeat(size)], env: {} })],
  ["one variable", (size: number) => ({ args: [], env: { NAME: "x".repeat(size) } })],
  ["many arguments", (size: number) => ({ args: Array(size >> 3).fill("sixteen letters."), env: {} })],
])("the limit for %s is the system's own", async (_, ofSize) => {
  const w = world();
  let [fits, tooLong] = [0, 2_200_000];
  while (tooLong - fits > 1) {
    const middle = (fits + tooLong) >> 1;
    const { args, env } = ofSize(middle);
    if (whyUnpassable(args, env)) tooLong = middle;
    else fits = middle;
  }
  const run = (size: number) => sh(w, "", { program: "true", ...ofSize(size) });

  expect(await run(fits)).toEqual({ text: "", stderr: "", exitCode: 0 });
  expect((await run(Math.round(fits * 1.1))).text).toContain("too long for this system");
});
