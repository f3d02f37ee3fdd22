import { expect, test } from "vitest";
import { describeProgress } from "../src/client/result.ts";

test.each([
  [{}, "2"],
  [{ total: 20 }, "2 of 20"],
  [{ message: "Copying" }, "Copying"],
  [{ message: "Copying", total: 20 }, "Copying (2 of 20)"],
])("progress with %j reads %j", (more, text) => {
  expect(describeProgress({ progress: 2, ...more })).toBe(text);
});
