import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { openRegistry } from "@crystal-tools/host";
import { world } from "test-kit";
import { hostIn } from "test-kit/host";
import { namesIn, stage } from "test-kit/stage";
import { expect, test } from "vitest";

async function setUp(follow: boolean) {
  const w = world();
  const { runners, install } = stage(w);
  install("project", "mark");
  const git = (...args: string[]) =>
    execFileSync("git", ["-c", "user.name=A", "-c", "user.email=a@example.com", ...args], {
      cwd: w.workspace,
      stdio: "pipe",
    });
  const branch = path.join(w.root, "branch");
  for (const command of [["init"], ["add", "."], ["commit", "-m", "A tool"], ["worktree", "add", branch]]) {
    git(...command);
  }
  await (await openRegistry({ ...w, runners })).trust([], { follow });
  await (await hostIn(w, { runners })).grant("mark");

  async function standing(workspace: string) {
    const served = await hostIn(w, { runners, workspace, projectSets: "trusted" });
    const { status } = await (await hostIn(w, { runners, workspace })).call({ name: "mark" });
    return [namesIn(served), status];
  }
  return { w, runners, branch, standing };
}

test.each([false, true])(
  "a worktree has its main checkout's trust and grants for the same files (follow: %s)",
  async (follow) => {
    const { w, branch, standing } = await setUp(follow);
    const copy = path.join(w.root, "copy");
    fs.cpSync(branch, copy, { recursive: true });

    expect(await standing(branch)).toEqual([["mark"], "success"]);
    expect(await standing(copy)).toEqual([[], "denied"]);
    w.write("branch/.crystal/tools/mark/more", "new");
    expect(await standing(branch)).toEqual([[], "denied"]);
    w.write("app/.crystal/tools/mark/more", "new");
    expect(await standing(branch)).toEqual([follow ? ["mark"] : [], "denied"]);
  },
);

test("revoking in a worktree ends what it inherited", async () => {
  const { w, runners, branch, standing } = await setUp(false);
  const registry = await openRegistry({ home: w.home, workspace: branch, runners });

  expect((await registry.grants()).grants).toMatchObject([{ tool: "mark", workspace: w.workspace, lapsed: false }]);
  await registry.revokeGrant("mark");
  expect(await registry.revokeTrust([])).toEqual(["mark"]);
  expect(await standing(branch)).toEqual([[], "denied"]);
});
