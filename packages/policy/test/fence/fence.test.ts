import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { homedir } from "node:os";
import path from "node:path";
import { createFence, type Fence, type JudgedPath, judgeAll } from "@crystal-tools/policy";
import * as fc from "fast-check";
import { world } from "test-kit";
import { expect, onTestFinished, test, vi } from "vitest";

function rating(fence: Fence, file: string) {
  const judged = fence.judge(file);
  if ("invalid" in judged) return "invalid";
  return (["outside", "privileged", "credential"] as const).filter((fact) => judged[fact]).join(" ") || "ordinary";
}

function expectRatings(fence: Fence, expected: Record<string, string>) {
  expect(Object.fromEntries(Object.keys(expected).map((file) => [file, rating(fence, file)]))).toEqual(expected);
}

const all = (expected: string, files: string) => Object.fromEntries(files.split(/\s+/).map((file) => [file, expected]));

test("a path is judged by where it lands, whether or not it exists", () => {
  const w = world();
  const fence = createFence(w);
  expectRatings(fence, {
    "": "ordinary",
    "new/file": "ordinary",
    "../app/x": "ordinary",
    "..x": "ordinary",
    "../app-old": "outside",
  });
  expect(fence.judge("~/notes")).toMatchObject({ path: path.join(fs.realpathSync(homedir()), "notes"), outside: true });
  expect(fence.judge("~notes")).toMatchObject({ path: w.at("app/~notes") });
});

test("a link is followed before .. applies, and a dangling one is judged by its target", () => {
  const w = world();
  w.write("far/deep/file", "");
  w.link("app/door", w.at("far/deep"));
  w.link("app/dangling", "../far/new");
  const fence = createFence(w);
  expect(fence.judge("door/../beside")).toMatchObject({ path: w.at("far/beside"), outside: true });
  expect(fence.judge("missing/../door")).toMatchObject({ path: w.at("far/deep"), outside: true });
  expect(fence.judge("dangling")).toMatchObject({ path: w.at("far/new"), outside: true });
  expect(fence.judge("door", { follow: false })).toMatchObject({ path: w.at("app/door"), outside: false });
});

test("a path that leads nowhere is invalid", () => {
  const w = world();
  w.link("app/loop", "loop");
  const fence = createFence(w);
  for (const file of ["loop", "a\0b", "half\ud800", "n".repeat(300), "a/".repeat(20_000)]) {
    expect(rating(fence, file)).toBe("invalid");
  }
});

test("what defines tools or runs code later is privileged, at any depth and in any case", () => {
  const w = world();
  const linkedSet = w.link("user/.crystal/tools/kit", path.dirname(w.write("app/kits/kit/tools.json", {})));
  expectRatings(createFence({ ...w, toolPaths: [linkedSet, w.at("app/my.toml")] }), {
    ...all(
      "privileged",
      ".git .GIT/config vendor/lib/.git/hooks/x .husky/a .vscode .claude/a .codex/a .gemini/a .mcp.json .envrc",
    ),
    ...all(
      "privileged",
      ".crystal .crystal/tools/new .crystal/database kits/kit/run.sh my.toml .crystal/data/x/.git/config",
    ),
    ...all("ordinary", ".gitignore .github/x .crystal/data/tools/x kits/other"),
    "../user/.crystal/config.json": "outside privileged",
    "../user/.crystal/data/tools/x": "outside",
  });
});

test("while a tool path cannot be followed no path passes, and afterwards where it leads is privileged", () => {
  const w = world();
  const fence = createFence({ ...w, toolPaths: [w.link("user/kit", "../app/kit")] });
  const readlink = vi.spyOn(fs, "readlinkSync").mockImplementationOnce(() => {
    throw Object.assign(new Error("i/o error"), { code: "EIO" });
  });
  syncBuiltinESMExports();
  onTestFinished(() => {
    readlink.mockRestore();
    syncBuiltinESMExports();
  });
  expect([rating(fence, "kit/run.sh"), rating(fence, "kit/run.sh")]).toEqual(["invalid", "privileged"]);
});

test("the settings of other agents are privileged", () => {
  expectRatings(createFence(world()), {
    ...all("privileged", ".cursor/mcp.json .pi/a .opencode/a opencode.json lib/opencode.jsonc"),
    ...all("ordinary", ".cursorignore .pin opencode.md"),
  });
});

test("a protected path is a credential path, as written or as resolved, from the moment it is protected", () => {
  const w = world();
  w.link("app/door", "vault");
  w.link("app/vault/out", "../plain");
  let vault = "nowhere";
  const fence = createFence({ ...w, isProtected: (file) => file.startsWith(vault) });
  expect(rating(fence, "vault/key")).toBe("ordinary");
  vault = w.at("app/vault");
  expectRatings(fence, { ...all("credential", "vault/key door/key vault/out"), plain: "ordinary" });
});

test("a current tool path is privileged for as long as it is given", () => {
  const w = world();
  const current = [w.at("app/policy.json")];
  const fence = createFence({ ...w, currentToolPaths: () => current });
  expect(rating(fence, "policy.json")).toBe("privileged");
  current.pop();
  expect(rating(fence, "policy.json")).toBe("ordinary");
});

test("many paths are judged as one is, and other work runs meanwhile", async () => {
  const w = world();
  w.link("app/door", "../far");
  const fence = createFence(w);
  const odd = ["door/a", ".env", ".git/config", "a\0b"];
  let hasRun = false;
  setImmediate(() => {
    hasRun = true;
    w.link("app/.vscode", "editor");
  });
  const judged = await judgeAll(fence, [...odd, ...Array.from({ length: 5000 }, () => "editor/tasks.json")]);
  expect(hasRun).toBe(true);
  expect(judged.slice(0, odd.length)).toEqual(odd.map((file) => fence.judge(file)));
  expect(judged.at(-1)).toMatchObject({ privileged: true });
});

test("the target of a privileged link is privileged too, from the moment it is linked", () => {
  const w = world();
  const fence = createFence(w);
  expect(rating(fence, "editor/tasks.json")).toBe("ordinary");
  w.link("app/.vscode", "editor");
  w.link("app/.crystal", "agent");
  expectRatings(fence, {
    "editor/tasks.json": "privileged",
    "agent/tools/x": "privileged",
    "agent/data/x": "ordinary",
  });
});

test("credential paths are found as written and as resolved, in any spelling that a file system accepts", () => {
  const w = world();
  w.link("app/innocent", ".aws/keys");
  w.link("app/.env", "settings");
  expectRatings(createFence(w), {
    ...all("credential", ".ssh .ssh/a a/.gnupg/b .aws/a .kube/a .netrc a/.npmrc .git-credentials .docker/config.json"),
    ...all("credential", ".env .ENV .env/ a/.env.local .env.example.old innocent .\u017fsh/a .\u212aube/a"),
    ...all(
      "ordinary",
      ".env.example .env.a.sample .env.template .environment ssh/a .docker/a credentials.json settings",
    ),
    ".crystal/credentials.json": "privileged credential",
    ...all("credential", "a/.crystal/secrets.json a/.crystal/sign-ins.json"),
  });
  expect(rating(createFence({ ...w, home: w.at("other") }), "../other/credentials.json")).toBe(
    "outside privileged credential",
  );
});

test("the workspace's own path does not count, but its neighbours' do", () => {
  const w = world();
  const workspace = path.dirname(w.write(".aws/.git/project/file", ""));
  expectRatings(createFence({ home: w.home, workspace }), {
    file: "ordinary",
    "../../credentials": "outside credential",
  });
});

test("every rule that matches gives a finding", () => {
  const { findings } = createFence(world()).judge("../.ssh/key") as JudgedPath;
  expect(findings.map(({ authority }) => authority)).toEqual(["outsideWorkspace", "privilegedEscalation"]);
});

test("the fence agrees with the system on random trees of symlinks", async () => {
  const w = world();
  const step = fc.constantFrom("a", "b", "x", "y", "z", "..", ".");
  const route = fc.array(step, { minLength: 1, maxLength: 4 }).map((steps) => steps.join("/"));
  const folders = ["", "a", "b", "a/a", "a/b", "b/a"];
  const link = fc.record({
    folder: fc.constantFrom(...folders),
    name: fc.constantFrom("x", "y", "z"),
    route,
    absolute: fc.boolean(),
  });
  let [trees, compared] = [0, 0];

  await fc.assert(
    fc.property(
      fc.array(link, { minLength: 6, maxLength: 14 }),
      fc.array(route, { minLength: 40, maxLength: 40 }),
      (links, routes) => {
        const workspace = w.at(`tree${trees++}/a/a/work`);
        for (const folder of folders) fs.mkdirSync(path.join(workspace, folder), { recursive: true });
        for (const { folder, name, route, absolute } of links) {
          fs.rmSync(path.join(workspace, folder, name), { force: true });
          fs.symlinkSync(absolute ? `${workspace}/${route}` : route, path.join(workspace, folder, name));
        }
        const fence = createFence({ home: w.home, workspace });
        for (const written of routes.filter((route) => fs.existsSync(`${workspace}/${route}`))) {
          const real = fs.realpathSync.native(`${workspace}/${written}`);
          expect(fence.judge(written)).toMatchObject({ path: real, outside: !`${real}/`.startsWith(`${workspace}/`) });
          compared++;
        }
      },
    ),
    { numRuns: 60 },
  );
  expect(compared).toBeGreaterThan(300);
});
