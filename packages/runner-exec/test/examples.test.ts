import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { inflateSync } from "node:zlib";
import { world } from "test-kit";
import { hasSandbox } from "test-kit/sandbox";
import { expect, test } from "vitest";
import { execHost } from "./sets.ts";

/** The example sets, in a repository with three commits. */
async function examples() {
  const w = world();
  for (const name of ["git_history", "repo", "bar_chart", "top_words"]) {
    const source = new URL(`../../../examples/workspace/.crystal/tools/${name}`, import.meta.url);
    fs.cpSync(source, `${w.home}/tools/${name}`, { recursive: true });
  }
  const identity = ["-c", "user.name=Test", "-c", "user.email=test@example.com"];
  const git = (...args: string[]) => execFileSync("git", [...identity, ...args], { cwd: w.workspace, stdio: "pipe" });
  git("init");
  for (const [file, text] of [
    ["[a].txt", "Milk"],
    ["a.txt", "Bread"],
    ["[a].txt", "Oat milk"],
  ]) {
    w.write(`app/${file}`, `${text}\n`);
    git("add", ".");
    git("commit", "--date=2020-01-02T12:00:00Z", "-m", text);
  }
  const host = await execHost(w);
  return { w, notes: host.notes, call: (name: string, args = {}) => host.call({ name, arguments: args }) };
}

test("git_history lists the commits of just that path, newest first", async () => {
  const { call, notes } = await examples();
  expect(notes).toEqual([]);
  expect((await call("git_history", { path: "[a].txt" })).text).toMatch(/^\w+ 2020-01-02 Oat milk\n\w+ \S+ Milk\n$/);
  expect((await call("git_history", { path: ".", limit: 2 })).text).toMatch(/^.* Oat milk\n.* Bread\n$/);
});

test("the repo tools search, and show what has changed", async () => {
  const { w, call } = await examples();
  w.write("app/a.txt", "Rye\n");

  expect((await call("repo_status")).text).toBe(" M a.txt\n");
  expect((await call("repo_search", { pattern: "oat|rice", ignoreCase: true })).text).toBe("[a].txt:1:Oat milk\n");
  expect(await call("repo_search", { pattern: "Oat", paths: ["a.txt"] })).toMatchObject({
    status: "success",
    text: "",
  });
  expect((await call("repo_diff", { ref: "HEAD", paths: ["a.txt"] })).text).toContain("-Bread\n+Rye\n");
});

test("bar_chart draws each bar to scale", async () => {
  const { call } = await examples();
  const { images } = await call("bar_chart", { values: [1, 4] });
  const png = Buffer.from(images[0].base64, "base64");
  const rows = inflateSync(png.subarray(png.indexOf("IDAT") + 4));

  const isBar = (x: number, y: number) => rows.readUIntBE(y * (1 + 3 * 640) + 1 + 3 * x, 3) === 0x3b6fd4;
  const heightAt = (x: number) => Array.from({ length: 320 }, (_, y) => y).filter((y) => isBar(x, y)).length;
  expect([heightAt(160), heightAt(320), heightAt(480)]).toEqual([70, 0, 280]);
});

test.skipIf(!hasSandbox)("top_words gives its counts as data, five unless told", async () => {
  const { w, call } = await examples();
  w.write("app/a.txt", "a b c d e f F");
  const ones = ["a", "b", "c", "d"].map((word) => ({ word, count: 1 }));
  expect((await call("top_words", { path: "a.txt" })).data).toEqual({
    total: 7,
    top: [{ word: "f", count: 2 }, ...ones],
  });
});
