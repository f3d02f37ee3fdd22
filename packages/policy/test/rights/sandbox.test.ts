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

/** Puts the test's world in memory where it can be, since a disk is slow to make thousands of files. */
function inMemory() {
  if (process.platform === "linux") vi.stubEnv("TMPDIR", "/dev/shm");
}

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
  const { w, sandbox } = scene("app/a/b/.env app/plain/file app/.mcp.json app/node_modules/x/.npmrc");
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
  inMemory();
  const under = (folder: string) => Array.from({ length: 2000 }, (_, number) => `${folder}/${number}`);
  const { w, sandbox } = scene("app/0 out/0");
  for (const file of [...under("app"), ...under("out")]) fs.writeFileSync(w.at(file), "");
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
  git("init", "--template=");
  git("add", ".npmrc", "vault/a/public");
  git("add", "--intent-to-add", ".env");
  await expectAccess({
    "app/.npmrc": "read",
    "app/.env": "none",
    "app/vault/a/public": "read",
    "app/vault/a/private": "none",
    "app/vault/b": "none",
  });
});

test.each(["app", "app/lib"])(
  "a repository in %s reveals a file only if it already has that very content",
  async (top) => {
    const { w, sandbox, expectAccess } = scene("app/lib/.npmrc app/lib/.env app/lib/.aws/config");
    gitIn(w.at(top))("init", "--template=");
    gitIn(w.at(top))("add", ".");
    for (const file of [".env", ".aws/config", ".aws/more"]) {
      w.write(`app/lib/${file}`, "what the repository never saw");
    }
    await expectAccess({ "app/lib/.npmrc": "read", "app/lib/.env": "none", "app/lib/.aws": "none" });
    const { git } = await sandbox();
    expect(git.staged.map((file) => file.path)).toEqual([w.at("app/lib/.aws/config"), w.at("app/lib/.env")]);
  },
);

test.each([
  { ignore: "", unreadable: false },
  { ignore: "!.env", unreadable: true },
  { ignore: "*\n!*/\n!*.*  \r\n", unreadable: true },
  { ignore: "!/api/.e[n]v", unreadable: true },
  { ignore: "!**/api/.env", unreadable: true },
  { ignore: "!*.[ch]\n!/.env\n!.env/\n#!.env", unreadable: false },
  { ignore: "!*.*\n.env", unreadable: false },
  { ignore: "api/\n!.env", unreadable: false },
])("a hidden file is unreadable just where git would add it: $ignore", async ({ ignore, unreadable }) => {
  const { w, sandbox } = scene("app/api/.env");
  const git = gitIn(w.workspace);
  git("init", "--template=");
  w.write("app/.gitignore", ignore);
  const added = git("-c", `core.excludesFile=${w.write("ignores", "/api/.env")}`, "add", "-A", "--dry-run");
  expect(added.includes(".env")).toBe(unreadable);
  expect((await sandbox()).git).toMatchObject(
    unreadable ? { unreadable: [w.at("app/api/.env")] } : { unreadable: [], ignored: ["api/.env"] },
  );
});

test("the user's credentials are hidden in the user's folder only, wherever its links lead", async () => {
  const names = [".cargo/credentials.toml", ".config/gh/hosts.yml", ".config/gcloud/key", ".azure/key"];
  const { w, expectAccess } = scene(`${names.map((name) => `app/${name} dotfiles/${name}`).join(" ")} app/.pgpass`);
  for (const name of [".cargo", ".config", ".azure"]) w.link(`user/${name}`, `../dotfiles/${name}`);
  const each = (folder: string, access: string) =>
    Object.fromEntries(names.map((name) => [`${folder}/${name}`, access]));
  const reading = (...read: string[]) => ({ permissions: { read, write: [] } });
  await expectAccess(
    { ...each("app", "write"), ...each("dotfiles", "none"), "app/.pgpass": "none" },
    reading("../dotfiles"),
  );
  await expectAccess(
    { "dotfiles/.config/gh/hosts.yml": "read", "dotfiles/.cargo/credentials.toml": "none" },
    reading("~/.config/gh", "~/.cargo"),
  );
});

// It comes before the next one, after which this process would also watch all of these folders.
test("past 50,000 folders the search stops, nearest first, and says so once", async () => {
  inMemory();
  const w = world();
  const [near, far] = [w.write("app/a/.env", ""), w.write("app/a/b/c/.env", "")];
  for (let n = 0; n < 50_000; n++) fs.mkdirSync(`${w.workspace}/a/${n}`);
  const [fence, onNote] = [createFence(w), vi.fn()];
  const rights = { stage: "running", dataDirectories: () => [], approvedPaths: [], outsideWorkspace: false } as const;
  const [sandbox] = await Promise.all([sandboxFor(fence, rights, { onNote }), sandboxFor(fence, rights, { onNote })]);
  expect([sandboxAccess(sandbox, near), sandboxAccess(sandbox, far)]).toEqual(["none", "write"]);
  expect(onNote.mock.calls).toEqual([[expect.objectContaining({ code: "search-stopped" })]]);
});

test("in a large workspace, which is watched, each new credential file is hidden from the next call", async () => {
  const { w, sandbox, expectAccess } = scene(
    `${Array.from({ length: 310 }, (_, n) => `app/p/${n}/deep/a`).join(" ")} new/deep/.env`,
  );
  fs.mkdirSync(w.at("app/p/empty"));
  const held = fs.openSync(w.at("app/p/empty"), "r");
  onTestFinished(() => fs.closeSync(held));
  const changes = {
    "app/p/1/deep/.env": () => w.write("app/p/1/deep/.env", ""),
    "app/p/2/deep/.env": () => {
      fs.renameSync(w.at("app/p/2"), w.at("old"));
      fs.renameSync(w.at("new"), w.at("app/p/2"));
    },
    // Linux tells of a folder's end only once nobody holds it.
    "app/p/empty/.env": () => {
      fs.rmdirSync(w.at("app/p/empty"));
      w.write("app/p/empty/.env", "");
    },
    // More events than the queue holds.
    "app/p/4/.env": () => {
      const files = ["3", "5"].map((name) => fs.openSync(w.at(`app/p/${name}/deep/a`), "a"));
      for (let n = 0; n < 17_000; n++) fs.writeSync(files[n % 2], "x");
      for (const file of files) fs.closeSync(file);
      w.write("app/p/4/.env", "");
    },
  };
  for (const [file, change] of Object.entries(changes)) {
    for (let n = 0; n < 3; n++) await sandbox();
    change();
    await expectAccess({ [file]: "none" });
  }
});

test("a worktree's common git folder counts as its .git, and a copy of the worktree gets nothing", async () => {
  const { w, expectAccess } = scene("main/file");
  const git = gitIn(w.at("main"));
  git("init", "--template=");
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
  gitIn(w.at("lib"))("init", "--template=");
  gitIn(w.at("lib"))("commit", "--allow-empty", "-m", "Start");
  gitIn(w.workspace)("init", "--template=");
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
