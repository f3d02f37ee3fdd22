import { world } from "test-kit";
import { expect, test, vi } from "vitest";
import { SetDigest } from "../../src/sets/set-digest.ts";

test("those who ask during a walk share the next one, which sees what changed meanwhile", async () => {
  const w = world();
  w.write("set/file", "old");
  const { promise: found, resolve: find } = Promise.withResolvers<string[]>();
  const findFiles = vi.fn(() => found);
  const digest = new SetDigest("set", `${w.root}/set`, findFiles);

  const first = digest.current();
  const [second, third] = [digest.current(), digest.current()];
  expect(second).toBe(third);
  expect(second).not.toBe(first);
  find([]);
  const before = await first;
  expect([await second, findFiles.mock.calls.length]).toEqual([before, 1]);

  w.write("set/file", "new");
  expect(await digest.current()).not.toBe(before);
});
