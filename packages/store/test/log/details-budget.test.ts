import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { DetailsBudget } from "@crystal-tools/store/internal";
import { type World, world } from "test-kit";
import { expect, test } from "vitest";

const FILE = "user/.crystal/cache/denied-details.json";
const count = (bytes: unknown, since = Date.now()) => [{ caller: "ci", since, bytes }];
const keeps = (budget: DetailsBudget) => budget.within("ci", () => "x".repeat(2 ** 19)) !== undefined;

test.for<[string, (w: World) => unknown]>([
  ["is cut short", (w) => w.write(FILE, '[{"caller":')],
  ["holds no list", (w) => w.write(FILE, {})],
  ["holds null", (w) => w.write(FILE, [null])],
  ["has no number", (w) => w.write(FILE, count("many"))],
  ["stays behind, as on a full disk", (w) => w.write(FILE, count(0))],
  ["is over an hour old", (w) => w.write(FILE, count(2 ** 20, Date.now() - 3_600_000))],
  ["is a folder", (w) => fs.mkdirSync(w.at(FILE))],
  ["is a FIFO", (w) => execFileSync("mkfifo", [w.at(FILE)])],
])("a host keeps to the bound, and leaves no draft, while the count %s", ([, damage]) => {
  const w = world();
  fs.mkdirSync(`${w.home}/cache`);
  const budget = new DetailsBudget(w.home);
  const kept = [1, 2, 3].map(() => {
    fs.rmSync(w.at(FILE), { recursive: true, force: true });
    damage(w);
    return keeps(budget);
  });
  expect([kept, fs.readdirSync(`${w.home}/cache`)]).toEqual([[true, true, false], ["denied-details.json"]]);
});

test("hosts that take turns share one count", () => {
  const { home } = world();
  const [one, other] = [new DetailsBudget(home), new DetailsBudget(home)];
  expect([one, other, one, other].map(keeps)).toEqual([true, true, false, false]);
});
