import { withoutDescriptors } from "test-kit/descriptors";
import { hasSandbox } from "test-kit/sandbox";
import { describe, expect, test } from "vitest";
import { likelyViewFor } from "../../src/sandbox/view/last-view.ts";
import { linksOut, pathsIn } from "../../src/sandbox/view/listing.ts";
import { confinedWorld } from "./confined.ts";

const script = (body: string) => `#!/bin/sh\n${body}\n`;

/** Prints those of the files that can be read. */
const readable = (files: string[]) => `for file in ${files.join(" ")}; do test -e $file && echo $file; done; true`;

describe.skipIf(!hasSandbox)("programs that are not the system's", () => {
  test("those on PATH work, through shims, links and prefixes", async () => {
    const w = confinedWorld();
    w.write("user/.pyenv/versions/9/bin/shimmed", script("echo shimmed"));
    w.write("user/.pyenv/shims/shimmed", script('exec "$PYENV_ROOT/versions/9/bin/shimmed"'));
    w.write("user/sdk/v2/lib/words", "prefixed\n");
    w.write("user/sdk/v2/bin/prefixed", script('cat "${0%/*}/../lib/words"'));
    w.link("user/sdk/current", "v2");
    w.write("user/.local/share/pipx/venvs/linked/lib/words", "linked\n");
    const linked = w.write(
      "user/.local/share/pipx/venvs/linked/bin/linked",
      script('cat "$(dirname "$(realpath "$0")")/../lib/words"'),
    );
    w.link("user/.local/bin/linked", linked);
    w.write("user/global/node_modules/other/words", "packaged\n");
    const packaged = w.write(
      "user/global/node_modules/cli/main",
      script('cat "$(dirname "$(realpath "$0")")/../other/words"'),
    );
    w.link("user/.local/bin/packaged", packaged);
    w.env.PATH += [".pyenv/shims", "sdk/current/bin", ".local/bin"].map((folder) => `:${w.user}/${folder}`).join("");

    expect((await w.sh("shimmed; prefixed; linked; packaged")).text).toBe("shimmed\nprefixed\nlinked\npackaged\n");
  });

  test("each call gets the toolchains as they are then, and nothing of the last call's", async () => {
    const w = confinedWorld();
    const tools = ["one", "two", "three"].map((name) => w.write(`user/${name}/bin/tool`, script(`echo ${name}`)));
    w.env.PATH += `:${w.user}/current/bin`;
    for (const [at, name] of ["one", "two", "three"].entries()) {
      await w.free(`ln -sfn ${name} ~/current; [ ${name} != three ] || rm -r ~/two`);
      for (const _ of ["changed", "unchanged"]) {
        expect((await w.sh(`tool; ${readable(tools)}`)).text).toBe(`${name}\n${tools[at]}\n`);
      }
    }
  });

  test("calls with temporary files share their toolchains, and each sees only its own files", async () => {
    const w = confinedWorld();
    const launch: any = { program: "/bin/sh", cwd: w.workspace, baseEnv: w.env };
    const [first, second] = ["one", "two"].map((name) =>
      likelyViewFor({ ...launch, ownFiles: [w.write(name, "")] }, w.rights(), []),
    );
    expect([second.view === first.view, second.isCurrent()]).toEqual([true, true]);

    for (const PARAMS of ["first", "second"]) {
      expect((await w.sh('cat "${PARAMS%-*}"-*', { temporaryFiles: { PARAMS } })).text).toBe(PARAMS);
    }
  });

  test("a folder does not pass for empty while descriptors run short", () => {
    const w = confinedWorld();
    const hook = w.link("user/hooks/pre-commit", w.write("user/scripts/check", script("")));
    for (const list of [linksOut, pathsIn]) {
      expect(() => withoutDescriptors(() => list(w.at("user/hooks")))).toThrow(/EMFILE/);
      expect([list(w.at("user/hooks")), list(w.at("missing"))]).toEqual([[hook], []]);
    }
  });

  test("a folder on PATH opens no more than its programs need", async () => {
    const w = confinedWorld();
    const folders = ["", "bin", ".local", ".local/bin", ".cargo", ".cargo/bin", "project/bin"];
    for (const folder of folders.filter((name) => name.endsWith("bin"))) w.write(`user/${folder}/tool`, script(""));
    w.link("user/bin/loose", w.write("user/Documents/loose", script("")));
    w.link("user/bin/notes", w.at("user/Documents/notes"));
    const names = [
      ".local/share/mail",
      ".cargo/credentials.toml",
      "project/.env",
      "Documents/notes",
      "lib/book",
      "share/photo",
    ];
    const closed = [w.diary, ...names.map((name) => w.write(`user/${name}`, ""))];
    w.env.PATH += folders.map((folder) => `:${w.user}/${folder}`).join("");

    expect((await w.sh(`loose && echo ran; ${readable(closed)}`)).text).toBe("ran\n");
    expect((await w.free(readable(closed))).text).toBe(`${closed.join("\n")}\n`);
  });

  test("a link that is added to a folder on PATH counts at once", async () => {
    const w = confinedWorld();
    w.write("user/bin/first", script(""));
    w.env.PATH += `:${w.user}/bin`;
    expect(await w.sh("later")).toMatchObject({ exitCode: 127 });
    w.link("user/bin/later", w.write("user/elsewhere/later", script("")));
    expect(await w.sh("later")).toMatchObject({ exitCode: 0 });
  });

  test("a set's .venv opens its Python only if the set is trusted", async () => {
    const w = confinedWorld();
    const library = w.write("user/python/lib/os.py", "");
    const program = w.link("app/set/.venv/bin/python", w.write("user/python/bin/python", script(`ls ${library}`)));
    const [directory, trusted] = [w.at("app/set"), w.rights({ trustedDirectory: w.at("app/set") })];

    expect((await w.sh("", { program, directory, sandbox: trusted })).text).toBe(`${library}\n`);
    expect((await w.sh(program, { directory, sandbox: trusted })).text).toBe(`${library}\n`);
    expect((await w.sh("", { program, directory })).text).toContain("crystal-tools trust set");
    expect((await w.sh(readable([library]), { directory })).text).toBe("");
  });

  test("a project's links, #! lines and PATH open nothing", async () => {
    const w = confinedWorld();
    const secret = w.write("user/sdk/lib/secret", "");
    const shell = w.write("user/sdk/bin/shell", script(readable([secret])));
    w.link("app/bin/shell", shell);
    w.link("app/linked", w.at("user/sdk/bin"));
    w.env.PATH += `:${w.at("app/bin")}:${w.at("app/linked")}`;

    expect(
      (await w.sh(readable([secret]), { env: { PATH: w.at("user/sdk/bin"), PYENV_ROOT: w.at("user/sdk") } })).text,
    ).toBe("");
    expect((await w.sh("", { program: w.write("app/script", `#!${shell}\n`) })).text).toMatch(/^Cannot start/);
    expect((await w.sh("", { program: w.write("user/bin/script", `#!${shell}\n`) })).text).toBe(`${secret}\n`);
  });

  test("a set that nobody trusts cannot open a program by naming it", async () => {
    const w = confinedWorld();
    const program = w.write("user/deploy", script("echo ran"));
    expect((await w.sh("", { program, directory: w.at("app/set") })).text).toMatch(/^Cannot start/);
    expect((await w.sh("", { program, directory: w.at("user/.crystal/tools/set") })).text).toBe("ran\n");
  });

  test("shims work under a root that no variable names, and a loop of links on PATH does no harm", async () => {
    const w = confinedWorld();
    const installed = w.write("manager/versions/9/tool", script("echo ran"));
    w.write("manager/shims/tool", script(`exec ${installed}`));
    w.link("there", w.link("back", w.at("there")));
    w.env.PATH += `:${w.at("there")}:${w.at("manager/shims")}`;
    expect((await w.sh("tool")).text).toBe("ran\n");
  });
});
