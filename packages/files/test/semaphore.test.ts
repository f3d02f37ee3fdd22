import { expect, test } from "vitest";
import { oneEachTurn, Semaphore } from "../src/semaphore.ts";

const isGranted = (slot: unknown) => typeof slot === "function";

test("one who comes after a crowd does not wait behind it", async () => {
  const pass = oneEachTurn();
  const order: string[] = [];
  await Promise.all("aaaabbc".split("").map((owner) => pass(owner).then(() => order.push(owner))));
  expect(order.join("")).toBe("abcabaa");
});

test("the reserved slots are for those who hold none, but an owner with no limit may take all", () => {
  const shared = new Semaphore(8, 2);
  const takes = (owner: string, count: number) => Array.from({ length: count }, () => shared.acquire(owner, 4));
  expect(
    [takes("ada", 5), takes("bob", 5), takes("cy", 2), takes("di", 1), takes("ed", 1)].map(
      (slots) => slots.filter(isGranted).length,
    ),
  ).toEqual([4, 2, 1, 1, 0]);

  const alone = new Semaphore(8, 2);
  expect(Array.from({ length: 9 }, () => alone.acquire("ada")).filter(isGranted)).toHaveLength(8);
});

test("a free slot goes to whoever holds the fewest", async () => {
  const slots = new Semaphore(3);
  const [release] = ["ada", "ada", "ada"].map((owner) => slots.acquire(owner));
  const waiting = ["ada", "bob"].map(async (owner) => (await slots.acquire(owner)) && owner);
  (await release!)();
  expect(await Promise.race(waiting)).toBe("bob");
});
