import { createFence, fileAccess, type JudgedPath, type Rights, type RunningRights } from "@crystal-tools/policy";
import { type World, world } from "test-kit";
import { expect, test } from "vitest";

/** For each path, which of r and w are allowed. */
function survey(w: World, rights: Rights, files: string[]) {
  const access = fileAccess(createFence(w), rights);
  return files
    .map((file) => (access(file, "read").allowed ? "r" : "-") + (access(file, "write").allowed ? "w" : "-"))
    .join(" ");
}

function running(w: World, approved: string[] = [], outsideWorkspace = false): RunningRights {
  const approvedPaths = approved.map((file) => createFence(w).judge(file) as JudgedPath);
  const dataDirectories = () => [w.at("user/.crystal/data/tools/kit")];
  return {
    stage: "running",
    setDirectory: w.at("user/.crystal/tools/kit"),
    dataDirectories,
    approvedPaths,
    outsideWorkspace,
  };
}

test("rights widen from loading to classifying to running", () => {
  const w = world();
  const setDirectory = w.at("user/.crystal/tools/kit");
  const files = [
    `${setDirectory}/a`,
    `${setDirectory}/.env`,
    "a",
    ".git/a",
    ".env",
    "../user/.crystal/data/tools/kit/a",
    "../a",
  ];
  expect(survey(w, { stage: "loading", setDirectory }, files)).toBe("r- -- -- -- -- -- --");
  expect(survey(w, { stage: "classifying", setDirectory }, files)).toBe("r- -- r- r- -- -- --");
  expect(survey(w, running(w), files)).toBe("r- -- rw r- -- rw --");
  expect(survey(w, running(w, [], true), files)).toBe("r- -- rw r- -- rw rw");
});

test("an approved folder covers its contents only as far as the operator was warned", () => {
  const w = world();
  const files = ["../out/a", "../out/.env", "../outer", ".git/a", ".git/.npmrc", ".ssh/key"];
  expect(survey(w, running(w, ["../out", ""]), files)).toBe("rw -- -- r- -- --");
  expect(survey(w, running(w, [".git", ".ssh"]), files)).toBe("-- -- -- rw -- rw");
});

test("~ is an ordinary name, and a refusal names its rule", () => {
  const w = world();
  const access = fileAccess(createFence(w), running(w));
  expect(access("~/a", "write")).toEqual({ allowed: true, path: w.at("app/~/a") });
  expect(access(".env", "read")).toEqual({ allowed: false, rule: expect.stringContaining("credential") });
});

test("a readOnly tool writes only its data directories, whatever else it was given", () => {
  const w = world();
  const projectData = w.at("app/.crystal/data/tools/kit");
  const permissions = { read: [], write: ["../out"] };
  const rights = { ...running(w, ["../given"], true), readOnly: true, permissions, projectData };
  const files = ["a", "../given", "../out/a", "../any", `${projectData}/a`, "../user/.crystal/data/tools/kit/a"];
  expect(survey(w, rights, files)).toBe("r- r- r- r- rw rw");
  expect(fileAccess(createFence(w), rights)("a", "write")).toMatchObject({ rule: expect.stringContaining("readOnly") });

  w.link(projectData, "../../../src");
  expect(survey(w, rights, ["src/a", `${projectData}/a`])).toBe("r- r-");
});

test("permissions open what they name, and lift a protection only by naming it", () => {
  const w = world();
  const permissions = { read: ["../data", ".env"], write: [w.at("out"), ".git", "."] };
  const files = ["../data/a", "../data/.env", "../data-old", "../out/a", ".env", ".env.local", ".git/a", ".vscode/a"];
  expect(survey(w, { ...running(w), permissions }, files)).toBe("r- -- -- rw r- -- rw r-");
});

test("a link that a project or a tool could have made neither leads a permission out nor lifts a protection", () => {
  const w = world();
  w.link("app/data", "../far");
  w.link("app/build", ".git");
  w.link("out/cache", "../beyond");
  w.link("user/datasets", "../disk");
  const permissions = { read: ["data", "../out/cache", "../user/datasets"], write: ["build", "../out"] };
  expect(survey(w, { ...running(w), permissions }, ["../far/a", ".git/a", "../beyond/a", "../disk/a"])).toBe(
    "-- r- -- r-",
  );
});

test("a caller's own fence does the judging", () => {
  const w = world();
  const usual = createFence(w);
  const judge = (file: string) => ({ ...(usual.judge(file) as JudgedPath), credential: file === "key" });
  const access = fileAccess({ workspace: usual.workspace, judge }, running(w));
  expect(["key", "plain", "../far"].map((file) => access(file, "read").allowed)).toEqual([false, true, false]);
});
