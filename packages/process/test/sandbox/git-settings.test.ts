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
[url "https://secret@a.example/"] insteadOf = a:
[alias] up = push https://ada:secret/more@a.example
[includeIf "hasconfig:remote.*.url:https://secret@a.example/**"] path = none
`;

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

test.skipIf(!hasSandbox)("a setting that names a device leaves the sandbox's own devices alone", async () => {
  const w = confinedWorld();
  w.write(
    "user/.gitconfig",
    "[core]\nhooksPath = /dev/null\nexcludesFile = /dev/null\n[commit]\ntemplate = /dev/stdin\n",
  );
  expect(await w.sh("git init -q . >/dev/null && git status --short")).toMatchObject({ exitCode: 0, stderr: "" });
});
