import fs from "node:fs";
import { createFence, type Fence, type JudgedPath, mainCheckoutOf } from "@crystal-tools/policy";
import { world } from "test-kit";
import { withoutDescriptors } from "test-kit/descriptors";
import { expect, onTestFinished, test, vi } from "vitest";
import { gitIn } from "./git.ts";

const isPrivileged = (fence: Fence, file: string) => (fence.judge(file) as JudgedPath).privileged;

function repository() {
  const w = world();
  const git = gitIn(w.workspace);
  git("init", "--template=");
  return { w, git };
}

test("the hooks folder is privileged from the moment a link or a setting leads there", () => {
  const { w, git } = repository();
  const fence = createFence(w);
  const ratings = () => ["linked/pre-commit", "set/pre-commit", "other"].map((file) => isPrivileged(fence, file));
  expect(ratings()).toEqual([false, false, false]);
  fs.rmSync(w.at("app/.git/hooks"), { recursive: true, force: true });
  w.link("app/.git/hooks", "../linked");
  expect(ratings()).toEqual([true, false, false]);
  git("config", "core.hooksPath", "set");
  expect(ratings()).toEqual([true, true, false]);
});

test.each([
  '[core]\n\thooksPath = "my hooks" ; why',
  "\ufeff[CORE] HooksPath=my hooks   # why\r\n",
  '[core]\nhooksPath = my" "ho\\\noks\n[other]\nhooksPath = other',
  '[alias]\nx = "[core] hooksPath = other"\n# [core] hooksPath = other\n[core]\nbare\nhooksPath = my hooks\nbare = false',
  "[include]\npath = ../included",
])("core.hooksPath is read as git reads it: %j", (config) => {
  const { w, git } = repository();
  w.write("app/included", "[core]\nhooksPath = my hooks");
  w.write("app/.git/config", config);
  expect(git("config", "core.hooksPath")).toBe("my hooks\n");
  expect(["my hooks/a", "other/a", "my"].map((file) => isPrivileged(createFence(w), file))).toEqual([
    true,
    false,
    false,
  ]);
});

test("the user's own setting counts, and so does that of a repository around the workspace", () => {
  const { w, git } = repository();
  vi.stubEnv("GIT_CONFIG_GLOBAL", w.write("user/.gitconfig", "[core]\nhooksPath = web/global"));
  onTestFinished(() => void vi.unstubAllEnvs());
  git("config", "core.hooksPath", "web/local");
  w.write("app/web/a", "");
  const fence = createFence({ ...w, workspace: w.at("app/web") });
  expect(["global/a", "local/a", "a"].map((file) => isPrivileged(fence, file))).toEqual([true, true, false]);
});

test("a file that the settings include is privileged, however it is reached and even before it exists", () => {
  const { w, git } = repository();
  vi.stubEnv("GIT_CONFIG_GLOBAL", w.write("user/.gitconfig", "[include]\npath = ../app/global"));
  onTestFinished(() => void vi.unstubAllEnvs());
  w.write("app/shared/first", '[includeIf "onbranch:other"]\npath = second\npath = ..');
  w.link("app/link", "shared/first");
  git("config", "include.path", "../link");
  const files = ["shared/first", "second", "global", "shared/second", "other"];
  expect(files.map((file) => isPrivileged(createFence(w), file))).toEqual([true, true, true, false, false]);
});

test.runIf(process.platform === "linux")(
  "while the settings cannot be read no path passes, and afterwards they count again",
  () => {
    const { w, git } = repository();
    git("config", "core.hooksPath", "set");
    const fence = createFence(w);
    const meanwhile = withoutDescriptors(() => fence.judge("set/pre-commit"));
    expect(meanwhile).toEqual({ invalid: expect.stringMatching(/EMFILE.*config/) });
    expect(isPrivileged(fence, "set/pre-commit")).toBe(true);
  },
);

test("settings that include themselves or a device are read without hanging", () => {
  const { w } = repository();
  w.write("app/.git/config", "[include]\npath = config\npath = /dev/zero\n[core]\nhooksPath = set");
  expect(isPrivileged(createFence(w), "set/a")).toBe(true);
});

test("a worktree has a main checkout only if that checkout's own records say so", () => {
  const { w, git } = repository();
  git("commit", "--allow-empty", "-m", "Start");
  git("worktree", "add", w.at("branch"));
  w.write("branch/web/a", "");
  fs.cpSync(w.at("branch"), w.at("copy"), { recursive: true });
  w.link("linked/.git", w.at("branch/.git"));
  w.write("forged/.git", "gitdir: records/worktrees/forged");
  w.write("forged/records/worktrees/forged/commondir", w.at("app/.git"));
  w.write("forged/records/worktrees/forged/gitdir", w.at("forged/.git"));

  expect(mainCheckoutOf(w.at("branch"))).toBe(w.workspace);
  expect(mainCheckoutOf(w.at("branch/web"))).toBe(w.at("app/web"));
  for (const folder of ["app", "copy", "linked", "forged", "user"]) {
    expect(mainCheckoutOf(w.at(folder)), folder).toBeUndefined();
  }
});
