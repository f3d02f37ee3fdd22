import { createFence, trackedProtectedFiles } from "@crystal-tools/policy";
import { world } from "test-kit";
import { expect, test } from "vitest";
import { gitIn } from "./git.ts";

const FILES = ["a", "ab.txt", "abcdefg", "café/ü", `deep/${"n".repeat(200)}/file`, "deep/other", "z z"];

test.each([
  { layout: "version 2", init: [], update: ["--index-version", "2"] },
  { layout: "version 3", init: [], update: ["--skip-worktree", "ab.txt"] },
  { layout: "version 4", init: [], update: ["--index-version", "4"] },
  { layout: "two files", init: [], update: ["--split-index"] },
  { layout: "SHA-256", init: ["--object-format=sha256"], update: ["--refresh"] },
])("an index in $layout gives what git lists", async ({ init, update }) => {
  const w = world();
  const git = gitIn(w.workspace);
  git("init", "--template=", ...init);
  for (const file of FILES) w.write(`app/${file}`, file);
  git("add", ".");
  git("update-index", ...update);
  w.write("app/later", "later");
  git("add", "later");
  w.write("app/untracked", "");

  const tracked = await trackedProtectedFiles(createFence({ ...w, isProtected: (file) => !file.endsWith("/a") }));
  expect(new Set(tracked)).toEqual(new Set([...FILES.slice(1), "later"].map((file) => w.at(`app/${file}`))));
});

test("a split index gives what git lists after any deletions and replacements", async () => {
  const w = world();
  const git = gitIn(w.workspace);
  git("init", "--template=");
  git("config", "splitIndex.maxPercentChange", "100");
  const names = Array.from({ length: 400 }, (_, n) => `${1000 + n}`);
  for (const name of names) w.write(`app/${name}`, "");
  git("add", ".");
  git("update-index", "--split-index");
  for (const name of ["1001", "1300", "new"]) w.write(`app/${name}`, "changed");
  git("add", ".");
  git("rm", "--cached", "1000", ...names.slice(60, 270), "1399");

  const tracked = await trackedProtectedFiles(createFence({ ...w, isProtected: () => true }));
  expect(tracked).toEqual(
    git("ls-files")
      .trim()
      .split("\n")
      .map((name) => w.at(`app/${name}`)),
  );
});

test("a damaged index tracks nothing, and reading a repository runs nothing that it configures", async () => {
  const w = world();
  const git = gitIn(w.workspace);
  git("init", "--template=");
  w.write("app/key", "key");
  git("add", "key");
  git("config", "core.fsmonitor", w.write("monitor", `#!/bin/sh\n: > '${w.at("ran")}'`));
  const fence = createFence({ ...w, isProtected: () => true });

  expect(await trackedProtectedFiles(fence)).toEqual([w.at("app/key")]);
  expect(w.exists("ran")).toBe(false);
  git("ls-files");
  expect(w.exists("ran"), "git itself would have").toBe(true);

  w.write("app/.git/index", Buffer.from("DIRC\0\0\0\x02\x7f\x7f\x7f\x7fand so on"));
  expect(await trackedProtectedFiles(fence)).toEqual([]);
});
