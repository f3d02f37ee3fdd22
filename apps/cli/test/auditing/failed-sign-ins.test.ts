import { FailedSignIns, readEvents } from "@crystal-tools/store/internal";
import { world } from "test-kit";
import { expect, onTestFinished, test, vi } from "vitest";

test("failed sign-ins are counted by the minute", () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const w = world();
  using failures = new FailedSignIns(w.home);
  for (let count = 0; count < 500; count++) failures.add();
  vi.advanceTimersByTime(180_000);
  expect(readEvents(w.home).events.map(({ count }) => count)).toEqual([1, 499]);
});
