import fs from "node:fs";
import { DetailsBudget } from "@crystal-tools/store/internal";
import { world } from "test-kit";
import { expect, onTestFinished, test, vi } from "vitest";

test("the count of details that was stored as v3 still counts", () => {
  const w = world();
  fs.cpSync(`${import.meta.dirname}/../fixtures/stored/v3/home/cache`, `${w.home}/cache`, { recursive: true });
  const clock = vi.spyOn(Date, "now").mockReturnValue(Date.parse("2026-01-01T00:30Z"));
  onTestFinished(() => clock.mockRestore());
  const budget = new DetailsBudget(w.home);
  expect(["flood", "ci"].map((caller) => budget.within(caller, () => "kept"))).toEqual([undefined, "kept"]);
});
