import { once } from "node:events";
import fs from "node:fs";
import { checkSandbox, startProcess } from "@crystal-tools/process";
import { loopback, until } from "test-kit";
import { hasSandbox } from "test-kit/sandbox";
import { describe, expect, test } from "vitest";
import { confinedWorld, hostRule } from "./confined.ts";

describe.skipIf(!hasSandbox).each(["bubblewrap", "srt"] as const)("%s", (backend) => {
  test("each path has the access that its right gives, and nothing else can be read", async () => {
    const w = confinedWorld(backend);
    const names = [
      "app/notes",
      "app/.git/config",
      "app/.env",
      "app/.aws/key",
      "data/rows",
      "user/diary.txt",
      "other/x",
    ];
    const files = names.map((name) => w.write(name, `${name} `));
    const rights = { app: "write", data: "read", "app/.git": "read", "app/.env": "hidden", "app/.aws": "hidden" };
    const paths = Object.entries(rights).map(([name, access]) => ({ path: w.at(name), access }));
    const script = `for file in ${files.join(" ")}; do cat $file; printf + >> $file; done 2>/dev/null; true`;

    const { text } = await w.sh(script, { sandbox: w.rights({ paths }) });
    expect(text).toBe("app/notes app/.git/config data/rows ");
    expect(names.filter((name) => w.read(name).endsWith("+"))).toEqual(["app/notes"]);
    expect(fs.readdirSync(w.workspace).sort()).toEqual([".aws", ".env", ".git", "notes"]);
    expect((await w.free(script)).text).toContain("user/diary.txt other/x");
  });

  test("argv, input, named streams, its own files and its status are as they are outside", async () => {
    const w = confinedWorld(backend);
    const words = ["two words", "$(touch ran)", "it's", "", "a\nb", "--bind", "--"];
    const script =
      'printf "<%s>" "$@" "$PWD"; cat /dev/stdin "$PARAMS" > /dev/stdout; printf why > /dev/stderr; exit 3';
    const output = await w.sh("", {
      args: ["-c", script, "sh", ...words],
      stdin: "in",
      temporaryFiles: { PARAMS: "!" },
    });

    const printed = [...words, w.workspace].map((word) => `<${word}>`).join("");
    expect(output).toMatchObject({ text: `exit 3\n${printed}in!`, stderr: "why", exitCode: 3 });
    expect(output.footer).toBeUndefined();
  });

  test.each(["KILL", "TERM"])("death by SIG%s reads as that signal", async (signal) => {
    const output = await confinedWorld(backend).sh(`printf partial; kill -${signal} $$`);
    expect(output).toMatchObject({ failed: true, text: `signal SIG${signal}\npartial`, stderr: "" });
  });

  test("it has only the listed variables and an empty HOME and TMPDIR, and a project's own back end is not used", async () => {
    const w = confinedWorld(backend);
    for (const name of ["bwrap", "srt"]) w.write(`app/bin/${name}`, `#!/bin/sh\n: > ${w.at("escaped")}`);
    w.env.PATH = `${w.at("app/bin")}:${w.env.PATH}`;
    Object.assign(w.env, { TZ: "UTC", LISTED: "listed", UNLISTED: "unlisted" });
    const script =
      'echo "$TZ,$LISTED,$UNLISTED,$OWN"; ls -A "$HOME"; ls -A "$TMPDIR"; : > "$HOME/a" && : > "$TMPDIR/a"';
    const output = await w.sh(script, { env: { OWN: "it's" }, sandbox: w.rights({ variables: ["LISTED"] }) });
    expect(output).toEqual({ text: "UTC,listed,,it's\n", stderr: "", exitCode: 0 });
    expect(w.exists("escaped")).toBe(false);
  });

  test("it reaches a listed host and no other, and the refusal is told", async () => {
    const w = confinedWorld(backend);
    const [listed, other] = [
      await loopback((_, reply) => reply.end("listed ")),
      await loopback((_, reply) => reply.end("other ")),
    ];
    const ways = ["", "--proxytunnel", "--noproxy '*'"].map((way) => `curl -fs ${way} ${listed.url} ${other.url}`);
    const script = `${ways.join("; ")}; true`;

    const output = await w.sh(script, { sandbox: w.rights({ network: [hostRule(listed.url)] }) });
    expect(output.text).toBe("listed listed ");
    expect(output.footer).toContain(`refused to connect to ${new URL(other.url).host}.`);
    expect((await w.sh(script)).text).toBe("");
    expect((await w.sh(ways[0], { sandbox: w.rights({ network: "*" }) })).text).toBe("listed other ");
  });

  test.each([[[]], [[hostRule("http://127.0.0.1:1")]]])(
    "a long-lived process has Node's channel, with hosts %j",
    async (network) => {
      const w = confinedWorld(backend);
      const script = 'process.on("message", ({ file }) => process.send(new Map([[file, fs.existsSync(file)]])))';
      const running = await startProcess({
        program: process.execPath,
        args: ["-e", script],
        cwd: w.workspace,
        baseEnv: w.env,
        sandbox: w.rights({ network, absentNames: [".envrc"] }),
        stdio: ["ignore", "ignore", "inherit", "ipc"],
        serialization: "advanced",
      });
      running.child.send({ file: w.diary });
      expect((await once(running.child, "message"))[0]).toEqual(new Map([[w.diary, false]]));

      w.write("app/.envrc", "");
      expect([running.footer(false), running.footer(false)]).toEqual([expect.stringContaining(".envrc"), undefined]);
      await running.terminate();
      await running.exited;
    },
  );

  test("cancelling ends everything in it", async () => {
    const w = confinedWorld(backend);
    const controller = new AbortController();
    const output = w.sh(
      `(setsid sh -c 'trap "" TERM; : > up; sleep 100' &); echo begun; sleep 100`,
      {},
      { signal: controller.signal },
    );
    await until(() => w.exists("app/up"));
    controller.abort();
    expect(await output).toMatchObject({ failed: true });
  });

  test("a back end that cannot start runs nothing, and the check says why", async () => {
    const w = confinedWorld(backend);
    expect(await checkSandbox(backend, { env: w.env, network: true })).toMatchObject({ ok: true });
    const name = backend === "srt" ? "srt" : "bwrap";
    w.write(`broken/${name}`, `#!/bin/sh\necho '${name}: setting up uid map: Permission denied' >&2; exit 1`);
    w.env.PATH = `${w.at("broken")}:${w.env.PATH}`;

    const advice = /uid map[^]*crystal-tools doctor/;
    expect(await w.sh(": > ran")).toEqual({ failed: true, text: expect.stringMatching(advice) });
    const server = { program: "touch", args: ["ran"], cwd: w.workspace, baseEnv: w.env, sandbox: w.rights() };
    await expect(startProcess({ ...server, stdio: "ignore" })).rejects.toThrow(advice);
    expect(w.exists("app/ran")).toBe(false);
    expect(await checkSandbox(backend, { env: w.env })).toEqual({
      ok: false,
      detail: expect.stringMatching(/uid map.*user namespaces/i),
    });
  });
});
