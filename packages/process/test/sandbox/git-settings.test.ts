import { hasSandbox } from "test-kit/sandbox";
import { describe, expect, test } from "vitest";
import { confinedWorld } from "./confined.ts";

const KEPT = String.raw`[user] name = "Ada \"A\" L" ; why
[alias]
  two = "!f() { echo 'a;b#c'; \
    echo \\n; }; f"
  proxy = status
[core]
  untrackedCache
[color.Diff] meta = blue
[filter "l\"fs"] clean = git-lfs clean -- %f
[lfs] concurrentTransfers = 2
[url "https://mirror.example/"] insteadOf = https://origin.example/
`;

const LEFT_OUT = String.raw`[credential "https://a.example"] username = secret
[sendemail] smtpPass = secret
[imap] pass = secret
[pull] rebase = true # a comment does not go on \
[github]
  token = secret
[HTTP "https://a.example"] ExtraHeader = secret
[http] cookieFile = secret
  proxy = secret:3128
[remote "origin"] proxy = secret
  url = secret@a.example:app.git
[branch "main"] pushRemote = secret@a.example:app.git
[url "https://secret@a.example/"] insteadOf = a:
[alias] up = push https://ada:secret/more@a.example
[includeIf "hasconfig:remote.*.url:https://secret@a.example/**"] path = none
`;

const NOTHING_HIDDEN = { ignored: [], unreadable: [], staged: [], unchanged: [], outerFolders: [] };

describe.skipIf(!hasSandbox).each(["bubblewrap", "srt"])("git in %s", (backend) => {
  test("has the user's settings as git reads them, less those that can hold a credential", async () => {
    const w = confinedWorld(backend);
    w.write("user/.gitconfig", `\ufeff${KEPT}`.replaceAll("\n", "\r\n"));
    const { text: expected } = await w.free("git config --global --list");
    w.write("user/.config/git/config", LEFT_OUT);
    const { text } = await w.sh('git config --global --list; cat "$GIT_CONFIG_GLOBAL" >&2; env');
    expect(text).toContain(
      `pull.rebase=true\nincludeif.hasconfig:remote.*.url:https://*@a.example/**.path=included-0\n${expected}`,
    );
    expect(text).not.toContain("secret");
  });
});

test.skipIf(!hasSandbox)(
  "an include holds where its condition does, as it is now, and a repository's own settings win",
  async () => {
    const w = confinedWorld();
    w.write("user/.gitconfig", '[user]\nname = Home\n[includeIf "gitdir:~/work/"]\npath = .work\n');
    const paths = [w.workspace, w.at("user/work")].map((path) => ({ path, access: "write" }));
    await w.free(
      "for folder in . ~/work/a ~/work/b; do git init -q $folder; done; git -C ~/work/b config user.name Own",
    );
    const script = `for folder in . ${w.user}/work/*; do git -C $folder config user.name; done`;
    for (const name of ["Work", "Job"]) {
      w.write("user/.work", `[user]\nname = ${name}\n`);
      expect((await w.sh(script, { sandbox: w.rights({ paths }) })).text).toBe(`Home\n${name}\nOwn\n`);
    }
  },
);

test.skipIf(!hasSandbox)(
  "in a kept home, an include's ignores and mailmap hold, and so do the hidden paths",
  async () => {
    const w = confinedWorld();
    w.write("user/.gitconfig", `[includeIf "gitdir:${w.workspace}/"]\npath = work\n`);
    w.write("user/work", "[core]\nexcludesFile = ~/ignores\n[mailmap]\nfile = ~/names\n");
    w.write("user/ignores", "token\n");
    w.write("user/names", "Ada <a@example.test>\n");
    w.write("kept/.gitconfig", "[core]\nexcludesFile = none\n");
    const sandbox = w.rights({ keptHome: w.at("kept"), git: { ...NOTHING_HIDDEN, ignored: [".env"] } });
    const script = "git init -q; touch token .env other; git status --short; git check-mailmap '<a@example.test>'";
    expect((await w.sh(script, { sandbox })).text).toBe("?? other\nAda <a@example.test>\n");
  },
);

test.skipIf(!hasSandbox).each([
  ["git config core.hooksPath '~/hooks'", "user/hooks", '"~/hooks"'],
  [
    "ln -s ~/hooks/pre-commit .git/hooks; ln -s /run/sandbox/tmp ~ .git/hooks",
    "app/.git/hooks",
    '"~/hooks/pre-commit"',
  ],
])("after %s, a commit fails until the hook is shown", async (setUp, folder, named) => {
  const w = confinedWorld();
  w.write("user/hooks/pre-commit", "#!/bin/sh\necho checked\n");
  await w.free(`git init -q; git config user.name Ada; git config user.email a@example.test; ${setUp}`);
  const commit = (more: object = {}) =>
    w.sh("git commit -q --allow-empty -m first", {
      sandbox: w.rights({ git: { ...NOTHING_HIDDEN, hooks: [w.at(folder)] }, ...more }),
    });
  expect(await commit()).toMatchObject({ exitCode: 1, footer: expect.stringContaining(`${named} (`) });
  const paths = [...w.rights().paths, { path: w.at("user/hooks"), access: "read" }];
  expect(await commit({ paths })).toMatchObject({ exitCode: 0, stderr: "checked\n" });
});

test.skipIf(!hasSandbox)("a setting that names a device leaves the sandbox's own devices alone", async () => {
  const w = confinedWorld();
  w.write(
    "user/.gitconfig",
    "[core]\nhooksPath = /dev/null\nexcludesFile = /dev/null\n[commit]\ntemplate = /dev/stdin\n",
  );
  expect(await w.sh("git init -q . >/dev/null && git status --short")).toMatchObject({ exitCode: 0, stderr: "" });
});
