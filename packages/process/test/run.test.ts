import fs from "node:fs";
import { dirname } from "node:path";
import { CommandResolver, runProcess } from "@crystal-tools/process";
import { isRunning, until, world } from "test-kit";
import { describe, expect, test, vi } from "vitest";
import { contextIn, pidsIn, sh, shellCall } from "./calls.ts";

describe("what a process is given", () => {
  test("it runs in the workspace, with the host's environment and the facts of the call", async () => {
    const w = world();
    vi.stubEnv("INHERITED", "yes");
    vi.stubEnv("REMOVED", "yes");
    vi.stubEnv("CRYSTAL_WORKSPACE", "an outer host's");
    const args = ["-p", "JSON.stringify({ ...process.env, cwd: process.cwd() })"];
    const call = { program: process.execPath, args, directory: w.at("set"), env: { ADDED: "yes", REMOVED: undefined } };

    const seen = JSON.parse((await runProcess(call, contextIn(w, { textLimit: 1e6 }))).text);
    expect(seen).not.toHaveProperty("REMOVED");
    expect(seen).toMatchObject({
      cwd: w.workspace,
      PWD: w.workspace,
      INHERITED: "yes",
      ADDED: "yes",
      CRYSTAL_WORKSPACE: w.workspace,
      CRYSTAL_SESSION: "session-1",
      CRYSTAL_APPROVAL: "full",
      CRYSTAL_TOOL_DIR: w.at("set"),
      CRYSTAL_TOOL_DATA: w.at("global"),
      CRYSTAL_PROJECT_DATA: w.at("project"),
    });
  });

  test.each([["naïve 🚀\n"], [""], [undefined]])("its input is %j and then ends", async (stdin) => {
    expect((await sh(world(), "cat", { stdin })).text).toBe(stdin ?? "");
  });

  test.each(["exec <&-; printf done", "printf done"])("it need not read its input: %s", async (script) => {
    expect(await sh(world(), script, { stdin: "x".repeat(4e6) })).toEqual({ text: "done", stderr: "", exitCode: 0 });
  });

  test("a temporary file is private, and is gone after success, failure, cancellation or a failed start", async () => {
    const w = world();
    vi.stubEnv("TMPDIR", w.temp);
    const temporaryFiles = { PARAMS: "secret" };

    expect((await sh(w, 'cat "$PARAMS"; ls -l "$PARAMS"', { temporaryFiles })).text).toMatch(/^secret-rw-------/);
    await sh(w, "exit 1", { temporaryFiles });
    await sh(w, "", { temporaryFiles, program: w.at("missing") });
    const hanging = sh(w, "echo $$ > pids; sleep 100", { temporaryFiles });
    await pidsIn(w, 1);
    expect(fs.readdirSync(w.temp)).toHaveLength(1);
    await hanging.cancel();
    expect(fs.readdirSync(w.temp)).toEqual([]);
  });

  test.each([
    ["plain", "call_42", "call_42"],
    ["holding a NUL", "a\0b", "unset"],
    ["too long", "x".repeat(200_000), "unset"],
  ])("the call's id is passed on if it can be: %s", async (_, callId, seen) => {
    const w = world();
    vi.stubEnv("CRYSTAL_CALL_ID", "an outer host's");
    const call = shellCall(w, 'printf %s "${CRYSTAL_CALL_ID-unset}"');
    expect((await runProcess(call, contextIn(w, { callId }))).text).toBe(seen);
  });

  test("the context's environment replaces this process's", async () => {
    const w = world();
    vi.stubEnv("OF_THE_PROCESS", "yes");
    const call = shellCall(w, 'echo "$OF_THE_PROCESS,$OF_THE_HOST,$PYTHONUNBUFFERED,$PATH"');
    const { text } = await runProcess(call, contextIn(w, { env: { OF_THE_HOST: "yes", PATH: "/bin" } }));
    expect(text).toBe(`,yes,1,/bin:${dirname(process.execPath)}\n`);
  });

  test("workspacePath is searched first, and cwd is a folder of the workspace", async () => {
    const w = world();
    w.write("app/local/sh", '#!/bin/sh\necho "$PWD ${PATH%%:*}"');
    const { text } = await sh(w, "", { program: "sh", cwd: "local", workspacePath: ["local"] });
    expect(text).toBe(`${w.at("app/local")} ${w.at("app/local")}\n`);
  });

  test.each([
    ["..", "is outside the workspace"],
    ["link", "is outside the workspace"],
    ["../app-old", "is outside the workspace"],
    ["missing", "does not exist"],
    ["file", "is not a folder"],
  ])("a cwd of %s fails the call", async (cwd, why) => {
    const w = world();
    w.link("app/link", w.user);
    for (const file of ["app/file", "app-old/file"]) w.write(file, "");
    expect(await sh(w, "", { cwd })).toEqual({ failed: true, text: expect.stringContaining(why) });
  });

  test("a call that is already cancelled starts nothing", async () => {
    const w = world();
    const output = await runProcess(shellCall(w, ": > ran"), contextIn(w, { signal: AbortSignal.abort() }));
    expect([output, w.exists("app/ran")]).toEqual([{ failed: true }, false]);
  });
});

describe("what comes back", () => {
  test.each([
    ["printf ' a\\n'; printf b >&2", { text: " a\n", stderr: "b", exitCode: 0 }],
    ["printf a; exit 3", { failed: true, text: "exit 3\na", stderr: "", exitCode: 3 }],
    ["printf a; exit 1", { text: "a", stderr: "", exitCode: 1 }],
    ["printf a; kill -KILL $$", { failed: true, text: "signal SIGKILL\na", stderr: "" }],
    ["printf 'a\\377b\\342\\202'", { text: "a\uFFFDb\uFFFD", stderr: "", exitCode: 0 }],
    ["printf '\\342\\202'; sleep 0.1; printf '\\254'", { text: "€", stderr: "", exitCode: 0 }],
    ["exec >&- 2>&-; sleep 0.1; exit 4", { failed: true, text: "exit 4\n", stderr: "", exitCode: 4 }],
  ])("%s", async (script, output) => {
    expect(await sh(world(), script, { successCodes: [1] })).toEqual(output);
  });

  test("a flood on both streams is drained to its end, and both ends of each are kept", async () => {
    const flood = (word: string) => `{ yes ${word} 2> /dev/null | head -c 5000000; echo last; }`;
    let seen = 0;
    const onStdout = (piece: string) => (seen += piece.length);
    const output = await sh(world(), `${flood("out")} && ${flood("err")} >&2 && exit 7`, { onStdout });

    expect(output.text).toMatch(/^exit 7\nout\nout\n[^]*last\n$/);
    expect(output.stderr).toMatch(/^err\nerr\n[^]*last\n$/);
    expect([output.text.length, output.stderr.length, seen]).toEqual([2007, 2000, 5_000_005]);
    expect(output.gaps).toEqual({ text: { at: 1007, length: 4_998_005 }, stderr: { at: 1000, length: 4_998_005 } });
  });

  test("the call ends with the tool, and a background process may go on printing", async () => {
    const w = world();
    const server = "until [ -e ping ]; do sleep 0.05; done; seq 100000 && seq 100000 >&2 && : > pong";
    const output = await sh(w, `(${server}; exec sleep 100) & echo $! > pids; printf started`);
    const [background] = await pidsIn(w, 1);

    expect(output).toEqual({ text: "started", stderr: "", exitCode: 0 });
    w.write("app/ping", "");
    await until(() => w.exists("app/pong"));
    expect(isRunning(background)).toBe(true);
  });
});

describe("a program that cannot start", () => {
  test.each([
    ["missing", undefined, "there is no such file"],
    ["plain", "echo", "it is not executable"],
    ["dos", "#!/bin/sh\r\necho\r\n", "its interpreter was not found"],
  ])("%s is a failure that names it and says why", async (name, content, why) => {
    const w = world();
    const program = content ? w.write(name, content) : w.at(name);
    expect(await sh(w, "", { program })).toEqual({ failed: true, text: expect.stringContaining(`${program}: ${why}`) });
  });

  test("a workspace that has gone is not blamed on the program", async () => {
    const w = world();
    fs.rmdirSync(w.workspace);
    expect((await sh(w, "")).text).toContain(`${w.workspace}, does not exist`);
  });

  test("relative and empty entries of PATH are not searched", async () => {
    const w = world();
    w.write("app/planted", "#!/bin/sh\n");
    w.write("app/bin/planted", "#!/bin/sh\n");
    vi.stubEnv("PATH", `.::bin:${process.env.PATH}`);
    expect((await sh(w, "", { program: "planted" })).text).toBe("Cannot start planted: it was not found on PATH.");
  });
});

test("a burst of calls starts one on each turn of the event loop", async () => {
  const w = world();
  let turn = 0;
  const count = () => {
    turn++;
    ticker = setImmediate(count);
  };
  let ticker = setImmediate(count);
  const turns: number[] = [];
  const dataDirectories = () => ({ global: String(turns.push(turn)) });
  await Promise.all(Array.from({ length: 12 }, () => runProcess(shellCall(w, ""), contextIn(w, { dataDirectories }))));
  clearImmediate(ticker);
  // Two may fall either side of one turn's counter.
  expect(Math.max(...Object.values(Object.groupBy(turns, String)).map((group) => group.length))).toBeLessThanOrEqual(2);
});

test("a file of the set that cannot be looked at does not give way to the workspace's, and that is not remembered", () => {
  const w = world();
  const script = w.link("set/run.sh", "run.sh");
  const resolver = new CommandResolver(w.at("set"));
  const words = ["./run.sh", "./missing", `./${"n".repeat(300)}`];
  expect(words.map((word) => resolver.argument(word))).toEqual([script, ...words.slice(1)]);
  fs.rmSync(script);
  expect(resolver.argument("./run.sh")).toBe("./run.sh");
});
