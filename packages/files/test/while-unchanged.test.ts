import fs from "node:fs";
import { until, world } from "test-kit";
import { expect, test } from "vitest";
import { whileUnchanged } from "../src/while-unchanged.ts";

function counted(file: string) {
  let reads = 0;
  const current = whileUnchanged((watch) => {
    reads++;
    return watch(file) && fs.readFileSync(file, "utf8");
  });
  const isKept = () => {
    const before = reads;
    current();
    return reads === before;
  };
  return { current, isKept };
}

test("changes within one tick of the file system's clock are all seen", () => {
  const w = world();
  const { current } = counted(w.at("file"));
  for (let value = 1000; value < 1300; value++) {
    w.write("file", `${value}`);
    expect([current(), current()]).toEqual([`${value}`, `${value}`]);
  }
});

test("a value is kept once its file has been still, until the file appears, changes or goes", async () => {
  const w = world();
  const { current, isKept } = counted(w.at("file"));
  for (const content of ["one", "two", undefined]) {
    await until(isKept);
    if (content) fs.utimesSync(w.write("file", content), 0, 0);
    else fs.rmSync(w.at("file"));
    expect(current()).toBe(content);
  }
});

test.for([
  ["a throw", () => JSON.parse("")],
  ["a rejection", () => Promise.reject(new Error("Too many open files"))],
  ["a value that is refused", () => "refused"],
] as const)("%s is never remembered", async ([, fail]) => {
  const w = world();
  let isFailing = true;
  const current = whileUnchanged<unknown>(
    (watch) => watch(w.at("absent")) ?? (isFailing ? fail() : "read"),
    (value) => value !== "refused",
  );
  await Promise.try(current).catch(() => {});
  isFailing = false;
  expect(await current()).toBe("read");
});

test("a path that cannot be looked at is not taken for an absent one", () => {
  const w = world();
  w.write("file", "");
  expect(counted(w.at("file/below")).current()).toBeUndefined();
  expect(counted(w.link("loop", "loop")).current).toThrow("ELOOP");
});
