import { hasSandbox } from "test-kit/sandbox";
import { describe, expect, test } from "vitest";
import { SECRET, scene } from "./scene.ts";
import { everyUser } from "./users.ts";

const COMMITS = { permissions: { write: [".git"] } };
const AUTHOR = "git config --global user.name Test; git config --global user.email test@example.com";

describe.skipIf(!hasSandbox).each(everyUser())("as $name", (user) => {
  test("hooks, ignores, stash, rebase and worktrees work, and record no hidden file", async () => {
    const { w, shell, tool } = scene(user);
    w.write("user/dotfiles/scan", "#!/bin/sh\n! git diff --cached | grep -q FORBIDDEN\n");
    w.link("user/hooks/pre-commit", "../dotfiles/scan");
    w.write("user/.config/git/ignore", "*.token\n");
    await shell(`${AUTHOR}; git config --global core.hooksPath '~/hooks'; git init -q -b main
      echo KEY=placeholder > .npmrc; git add .npmrc; git commit -qm first; echo ${SECRET} > .npmrc
      mkdir 'a [b]'; echo ${SECRET} > 'a [b]/.env'; echo token > my.token`);

    const text = await tool("git", ["sh", "-ec"], COMMITS).can([
      `cat .npmrc; git status --short; echo FORBIDDEN > draft; git add -A; git commit -qm draft || echo refused
      echo fine > draft; git stash -qu; git stash pop -q; git add -A; git commit -qam second
      git switch -qc side HEAD~; : > other; git add -A; git commit -qm third; git rebase -q main
      git worktree add -q "$TMPDIR/tree" main; cat "$TMPDIR/tree/draft"; git worktree remove "$TMPDIR/tree"`,
    ]);
    expect(text).toBe("KEY=placeholder\nrefused\nfine\n");
    expect(await shell("git ls-files; git show HEAD:.npmrc; cat .npmrc; git diff --name-only")).toBe(
      `.npmrc\ndraft\nother\nKEY=placeholder\n${SECRET}\n.npmrc\n`,
    );
  });

  test("a changed file shows what its filter writes, and that filter is confined", async () => {
    const { w, shell, tool } = scene(user);
    await shell(`${AUTHOR}; git init -q; echo '.npmrc filter=case' > .gitattributes; echo KEY > .npmrc; chmod +x .npmrc
      git config filter.case.clean 'tr A-Z a-z'; git config filter.case.smudge 'touch ran; cat .env; tr a-z A-Z'
      git add .gitattributes .npmrc; git commit -qm first; echo ${SECRET} > .npmrc`);
    const git = tool("git", ["sh", "-ec"], COMMITS);
    expect(await git.can(["cat .npmrc; git diff"])).toBe("KEY\n");
    expect(w.exists("app/ran")).toBe(false);

    await shell("git config filter.case.smudge false; git config filter.case.required true");
    expect(await git.can(["cat .npmrc || echo unreadable; git commit -qam second || echo refused"])).toMatch(
      /^unreadable\nrefused\n/,
    );
  });

  test("git fails to add a hidden file that the repository insists on", async () => {
    const { w, shell, tool } = scene(user);
    await shell("git init -q; echo '!.env' > .gitignore");
    const text = await tool("git", ["git"], COMMITS).cannot(["add", "-A"], () => w.exists("app/.git/index"));
    expect(text).toMatch(/\.env.*Permission denied/);
  });
});

test.skipIf(!hasSandbox)("a repository's own ignore file counts, and cannot name a file that is closed", async () => {
  const { shell, tool } = scene();
  await shell("git init -q; echo '*.mine' > mine; : > a.mine; git config core.excludesFile mine");
  const git = tool("git", ["sh", "-c"], COMMITS);
  expect(await git.can(["git status --short"])).toBe("?? mine\n");
  for (const file of ["~/.ssh/id_test", ".env"]) {
    await shell(`git config core.excludesFile ${file}`);
    await git.cannot(['cat "$(git config core.excludesFile)"']);
  }
});

test.skipIf(!hasSandbox)("a repository's own hooks folder is not opened, and no commit goes without it", async () => {
  const { shell, tool } = scene();
  await shell(`${AUTHOR}; git init -q; git config core.hooksPath ~/.ssh`);
  const git = tool("git", ["sh", "-c"], COMMITS);
  expect(await git.cannot(["git commit --allow-empty -m first; cat ~/.ssh/id_test"])).toContain("hook is missing");
});

test.skipIf(!hasSandbox).each([
  ["git config core.hooksPath ~/gone", "git config --unset core.hooksPath"],
  ["mkdir -p .git/hooks; ln -s ~/gone .git/hooks/pre-commit", "rm .git/hooks/pre-commit"],
])("after `%s`, a commit names a fix that works", async (slip, fix) => {
  const { shell, tool } = scene();
  await shell(`${AUTHOR}; git init -q; ${slip}`);
  const git = tool("git", ["git", "commit", "--allow-empty", "-m"], COMMITS);
  const text = await git.cannot(["first"], (output) => output.includes("root-commit"));
  expect(text).toContain("remove the link or the core.hooksPath");
  await shell(fix);
  await git.can(["second"]);
});

test.skipIf(!hasSandbox)("a .git that a program makes reveals nothing", async () => {
  const { tool } = scene();
  const program = tool("program", ["sh", "-ec"]);
  await program.can([
    'git init -q; git update-index --add --cacheinfo "100644,$(echo x | git hash-object -w --stdin),.env"',
  ]);
  expect(await program.cannot(["cat .env"])).toBe("x\n");
});

test.skipIf(!hasSandbox)("in a subfolder of a repository, a changed file shows what is staged", async () => {
  const { w, shell, tool } = scene();
  await shell(`git init -q; mkdir web; echo staged > web/.env; git add web; echo ${SECRET} > web/.env`);
  expect(await tool("program", ["sh", "-c"]).can(["cat .env; ls -A .."], w.at("app/web"))).toBe("staged\nweb\n");
});
