import { expect, test } from "vitest";
import { ReadWriteLock } from "../../src/context/read-write-lock.ts";

const never = new AbortController().signal;

test("work that must run alone is not overtaken by work that came later", async () => {
  const lock = new ReadWriteLock();
  const started: string[] = [];
  expect([lock.tryAcquire(false), lock.tryAcquire(true)]).toEqual([true, false]);
  const alone = lock.acquire(true, never).then(() => started.push("alone"));
  expect(lock.tryAcquire(false)).toBe(false);
  const later = lock.acquire(false, never).then(() => started.push("later"));
  lock.release();
  await alone;
  expect(started).toEqual(["alone"]);
  lock.release();
  await later;
});

test("a waiter that gives up lets in those behind it", async () => {
  const lock = new ReadWriteLock();
  const cancel = new AbortController();
  lock.tryAcquire(false);
  const alone = lock.acquire(true, cancel.signal);
  const behind = lock.acquire(false, never);
  cancel.abort(new Error("gave up"));
  await expect(alone).rejects.toThrow("gave up");
  await behind;
});
