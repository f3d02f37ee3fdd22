import fs from "node:fs";
import path from "node:path";
import {
  createFence,
  type FenceOptions,
  type JudgedPath,
  type RunningRights,
  sandboxAccess,
  sandboxFor,
} from "@crystal-tools/policy";
import { world } from "test-kit";
import { expect, onTestFinished, test, vi } from "vitest";
import { gitIn } from "../git/git.ts";

type Given = Partial<RunningRights> & { approved?: string[] };

/** A world with these files, each holding its own name, and ways to ask what a sandbox there would allow. */
function scene(files: string, options: (root: string) => Partial<FenceOptions> = () => ({})) {
  const w = world();
  vi.stubEnv("HOME", w.user);
  onTestFinished(() => void vi.unstubAllEnvs());
  for (const file of files.split(/\s+/)) w.write(file, file);
  const fence = createFence({ ...w, ...options(w.root) });

  function sandbox({ approved = [], ...more }: Given = {}) {
    const approvedPaths = approved.map((file) => fence.judge(w.at(file)) as JudgedPath);
    const rights = { dataDirectories: () => [], outsideWorkspace: false, approvedPaths, ...more };
    return sandboxFor(fence, { stage: "running", ...rights });
  }
  async function expectAccess(expected: Record<string, string>, given?: Given) {
    const made = await sandbox(given);
    const found = Object.keys(expected).map((file) => [file, sandboxAccess(made, w.at(file))]);
    expect(Object.fromEntries(found)).toEqual(expected);
  }
  return { w, sandbox, expectAccess };
}

test("only what exists is mounted, a folder before its content, and each folder above a guarded path too", async () => {
  const { w, sandbox } = scene("app/a/b/.env app/plain/file app/.mcp.json app/node_modules/x/.npmrc app/1/2/3/4/.env");
  const { paths, absentNames } = await sandbox();
  expect(paths.map((right) => `${right.access} ${path.relative(w.root, right.path)}`)).toEqual([
    "write app",
    "write app/a",
    "write app/a/b",
    "hidden app/a/b/.env",
    "read app/.mcp.json",
  ]);
  expect(absentNames).toEqual(expect.arrayContaining([".git", ".envrc", ".crystal"]));
  expect(absentNames).not.toContain(".mcp.json");
  expect((await sandbox({ readOnly: true })).absentNames).toEqual([]);
});

test("the set is read, its data is written, and credentials are hidden in every folder that is opened", async () => {
  const [set, data, projectData] = [
    "user/.crystal/tools/kit",
    "user/.crystal/data/tools/kit",
    "app/.crystal/data/tools/kit",
  ];
  const { w, expectAccess } = scene(`${set}/run ${set}/.env ${data}/a ${projectData}/a app/1/2/3/.docker/config.json`);
  const given = { setDirectory: w.at(set), dataDirectories: () => [w.at(data)], projectData: w.at(projectData) };
  const always = { [`${set}/run`]: "read", [`${set}/.env`]: "none", [data]: "write", [projectData]: "write" };
  await expectAccess({ ...always, "app/1": "write", "app/1/2/3/.docker/config.json": "none", user: "none" }, given);
  await expectAccess({ ...always, "app/1": "read" }, { ...given, readOnly: true });
});

test("an approved folder is searched from its own top, and outside the workspace a path must exist", async () => {
  const { sandbox, expectAccess } = scene("app/1/2/3/4/.env out/a out/.env out/.ssh/key");
  await expectAccess({ "app/1/2/3/4/.env": "none" }, { approved: ["app/1/2/3/4", "app/new"] });
  await expectAccess({ "out/a": "write", "out/.env": "none", "out/.ssh/key": "none" }, { approved: ["out"] });
  await expectAccess({ "out/a": "none", "out/.env": "read" }, { approved: ["out/.env"], readOnly: true });
  await expect(sandbox({ approved: ["out/new"] })).rejects.toThrow(/out\/new does not exist/);
  await expectAccess({ "out/new": "write" }, { approved: ["out/new"], permissions: { read: [], write: ["../out"] } });
});

test("thousands of path arguments cost no mounts inside the workspace, and are refused outside it", async () => {
  const under = (folder: string) => Array.from({ length: 2000 }, (_, number) => `${folder}/${number}`);
  const { sandbox } = scene([...under("app"), ...under("out")].join(" "));
  expect((await sandbox({ approved: under("app") })).paths).toHaveLength(1);
  await expect(sandbox({ approved: under("out") })).rejects.toThrow(/at most 2,000 .* Name a folder/);
});

test("a permission for one file in a credential folder opens that file alone", async () => {
  const { expectAccess } = scene("user/diary user/.ssh/key user/.ssh/known_hosts user/.crystal/config.json");
  await expectAccess(
    {
      "user/diary": "write",
      "user/.ssh/key": "none",
      "user/.ssh/known_hosts": "read",
      "user/.crystal/config.json": "read",
    },
    { permissions: { read: ["~/.ssh/known_hosts"], write: ["~"] } },
  );
});

test.each(["user", ".", "user/.crystal"])(
  "the workspace %s is read-only unless permissions.write names it",
  async (at) => {
    const file = `${at}/notes`;
    const { expectAccess } = scene(file, (root) => ({ workspace: path.join(root, at) }));
    await expectAccess({ [file]: "read" });
    await expectAccess({ [file]: "read" }, { approved: [at] });
    await expectAccess({ [file]: "write" }, { approved: [file] });
    await expectAccess({ [file]: "write" }, { permissions: { read: [], write: ["."] } });
  },
);

test("what a protected link leads to is protected, and no link opens anything", async () => {
  const { w, expectAccess } = scene("app/settings app/editor/tasks.json app/cfg/config.json app/cfg/other user/diary");
  w.link("app/.env", "settings");
  w.link("app/lib/.vscode", "../editor");
  w.link("app/.docker", "cfg");
  w.link("app/.git", w.user);
  w.link("app/.crystal/data/tools/kit", w.user);
  await expectAccess(
    {
      "app/settings": "none",
      "app/editor": "read",
      "app/cfg/config.json": "none",
      "app/cfg/other": "write",
      "user/diary": "none",
    },
    { projectData: w.at("app/.crystal/data/tools/kit") },
  );
});

test("a protected path whose folder is known is hidden at any depth", async () => {
  const [keys, states] = ["app/1/2/3/4/keys", "app/node_modules/2/3/4"];
  const { expectAccess } = scene(`${keys}/a ${states}/live.state ${states}/plain`, (root) => ({
    isProtected: (file) => /\/keys|\.state$/.test(file),
    protectedBases: () => [keys, states, "nowhere"].map((base) => path.join(root, base)),
  }));
  await expectAccess({ [`${keys}/a`]: "none", [`${states}/live.state`]: "none", [`${states}/plain`]: "write" });
});

test("a privileged link cannot be held in place, so it is named for watching", async () => {
  const { w, sandbox } = scene("app/agents/settings.json");
  w.link("app/.claude", "agents");
  expect(await sandbox()).toMatchObject({ privilegedLinks: [{ path: ".claude", target: "agents" }] });
  expect(await sandbox({ readOnly: true })).toMatchObject({ privilegedLinks: [] });
});

test("a Python environment named .env stays usable", async () => {
  await scene("app/.env/bin/python app/.env/.npmrc").expectAccess({
    "app/.env/bin": "write",
    "app/.env/.npmrc": "none",
  });
});

test("the links that lead to an opened folder come along", async () => {
  const { w, sandbox } = scene("disk/rows");
  const link = w.link("user/datasets", "../disk");
  const { links } = await sandbox({ permissions: { read: ["~/datasets"], write: [] } });
  expect(links).toEqual([{ path: link, target: "../disk" }]);
});

test("what git tracks stays readable, and its untracked neighbours stay hidden", async () => {
  const { w, expectAccess } = scene(
    "app/.npmrc app/.env app/vault/a/public app/vault/a/private app/vault/b/private",
    (root) => ({
      isProtected: (file) => file.startsWith(path.join(root, "app/vault")),
    }),
  );
  await expectAccess({ "app/.npmrc": "none", "app/vault": "none" });
  const git = gitIn(w.workspace);
  git("init");
  git("add", ".npmrc", "vault/a/public");
  git("add", "--intent-to-add", ".env");
  w.write("app/.npmrc", "changed since");
  await expectAccess({
    "app/.npmrc": "read",
    "app/.env": "none",
    "app/vault/a/public": "read",
    "app/vault/a/private": "none",
    "app/vault/b": "none",
  });
});

test("a nested repository reveals a file only if it already has that very content", async () => {
  const { w, expectAccess } = scene("app/lib/.npmrc app/lib/.env");
  gitIn(w.at("app/lib"))("init");
  gitIn(w.at("app/lib"))("add", ".");
  w.write("app/lib/.env", "a secret that the repository never saw");
  await expectAccess({ "app/lib/.npmrc": "read", "app/lib/.env": "none" });
});

test("a worktree's common git folder counts as its .git, and a copy of the worktree gets nothing", async () => {
  const { w, expectAccess } = scene("main/file");
  const git = gitIn(w.at("main"));
  git("init");
  git("commit", "--allow-empty", "-m", "Start");
  git("worktree", "add", w.workspace);
  await expectAccess({ "app/.git": "read", "main/.git/config": "read", "main/file": "none" });
  await expectAccess({ "main/.git/config": "write" }, { permissions: { read: [], write: [".git"] } });

  git("worktree", "add", w.at("other"));
  fs.copyFileSync(w.at("other/.git"), w.at("app/.git"));
  await expectAccess({ "main/.git/config": "none" }, { permissions: { read: [], write: [".git"] } });
});

test("a submodule's git folder counts as its .git", async () => {
  const { w, expectAccess } = scene("lib/file", (root) => ({ workspace: path.join(root, "app/lib") }));
  gitIn(w.at("lib"))("init");
  gitIn(w.at("lib"))("commit", "--allow-empty", "-m", "Start");
  gitIn(w.workspace)("init");
  gitIn(w.workspace)("submodule", "add", w.at("lib"));
  await expectAccess({ "app/.git/modules/lib/config": "read", "app/.git/config": "none" });
});

test("the stamp changes when a hidden file is added or replaced, and not with ordinary work", async () => {
  const { w, sandbox } = scene("app/lib/file");
  let { stamp } = await sandbox();
  async function changesWith(work: () => unknown) {
    const before = stamp;
    work();
    ({ stamp } = await sandbox());
    return stamp !== before;
  }
  expect(await changesWith(() => w.write("app/lib/other", ""))).toBe(false);
  expect(await changesWith(() => w.write("app/lib/.env", "one"))).toBe(true);
  expect(await changesWith(() => w.write("app/lib/.env", "edited in place"))).toBe(false);
  expect(await changesWith(() => fs.renameSync(w.write("app/new", "two"), w.at("app/lib/.env")))).toBe(true);
});
