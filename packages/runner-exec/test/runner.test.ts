import fs from "node:fs";
import { execManifest, isRunning, world } from "test-kit";
import { afterEach, describe, expect, test, vi } from "vitest";
import { pidsIn } from "../../process/test/calls.ts";
import { execHost, planOf, SHOW_ARGUMENTS, toolRunning } from "./sets.ts";

afterEach(() => vi.unstubAllEnvs());

describe("the command", () => {
  test("a bare name is the set's file, or else is found on PATH", async () => {
    const w = world();
    const directory = w.set("home", "tool", execManifest(["acme"]), { acme: "#!/bin/sh\nprintf set" });
    w.write("first/acme", "Not executable.");
    w.write("second/acme", "#!/bin/sh\nprintf path");
    vi.stubEnv("PATH", `${w.at("first")}:${w.at("second")}:${process.env.PATH}`);
    const host = await execHost(w);

    expect((await host.call({ name: "tool" })).text).toBe("set");
    fs.rmSync(`${directory}/acme`);
    fs.mkdirSync(`${directory}/acme`);
    expect((await host.call({ name: "tool" })).text).toBe("path");
  });

  test("a link in the set is started by its own path", async () => {
    const w = world();
    const directory = w.set("home", "tool", execManifest([".venv/bin/python"]));
    const link = w.link(`${directory}/.venv/bin/python`, w.write("python", '#!/bin/sh\nprintf %s "$0"'));
    expect((await (await execHost(w)).call({ name: "tool" })).text).toBe(link);
  });

  test("a later word becomes absolute only if it starts with ./ and names a file in the set", async () => {
    const w = world();
    const kept = ["data", "./", "./folder", "./absent", "./../outside", "$HOME"];
    const files = { show: SHOW_ARGUMENTS, data: "", "folder/data": "", "../outside": "" };
    const directory = w.set("home", "tool", execManifest(["./show", "./folder/data", ...kept]), files);

    const { text } = await (await execHost(w)).call({ name: "tool" });
    expect(text).toBe(`[${[`${directory}/folder/data`, ...kept].join("][")}]`);
  });

  test("once a tool has deleted its own directory, the workspace's script is not run in its place", async () => {
    const w = world();
    w.set("home", "tool", execManifest(["sh", "./run.sh"]), { "run.sh": 'rm -r "$CRYSTAL_TOOL_DIR"; printf gone' });
    w.write("app/run.sh", ": > ran");
    const host = await execHost(w);

    expect(await host.call({ name: "tool" })).toMatchObject({ status: "success", text: "gone" });
    expect((await host.call({ name: "tool" })).status).toBe("failure");
    expect(w.exists("app/ran")).toBe(false);
  });
});

describe("the plan", () => {
  test.each(["../other/run", "bin/../../run", "./..", ".."])("the program %s skips the set", async (program) => {
    expect(await planOf(world().root, execManifest([program]))).toEqual({
      plan: undefined,
      problems: [["error", "command-outside-set", "command.0"]],
    });
  });

  test.each([
    [["python3", "tool.py"], [["advice", "workspace-relative-file", "command.1"]]],
    [["git status"], [["advice", "command-needs-shell", "command.0"]]],
    [["~/bin/tool"], [["advice", "command-needs-shell", "command.0"]]],
    [["python3", "./tool.py", "manage.py"], []],
    [["..dots/my tool"], []],
  ])("%j loads, with the advice %j", async (command, advice) => {
    const directory = world().set("home", "tool", {}, { "tool.py": "", "..dots/my tool": "" });
    const { plan, problems } = await planOf(directory, execManifest(command));
    expect([plan.tools.length, problems]).toEqual([1, advice]);
  });

  test("it says what each tool runs, and lists the files that the commands name", async () => {
    const w = world();
    const directory = w.set("home", "tool", {}, { ".venv/python": "", "node_modules/a.js": "" });
    const outside = w.write("outside.py", "");
    const tool = (name: string, command: string[]) => ({ name, description: "A tool.", schema: {}, command });
    const tools = [tool("one", ["./node_modules/a.js", "two\nlines"]), tool("two", [outside, "./absent"])];
    const { plan } = await planOf(directory, { command: [".venv/python"], tools });

    expect(plan.summary[0]).toBe('one runs .venv/python ./node_modules/a.js "two\\nlines"');
    expect(await plan.files()).toEqual([
      `${directory}/.venv/python`,
      `${directory}/node_modules/a.js`,
      outside,
      `${directory}/absent`,
    ]);
  });
});

describe("under a host", () => {
  test("a tool that never ends times out, and its tree is gone", async () => {
    const w = world();
    const program = "#!/bin/sh\ntrap '' TERM; echo so far; sleep 100 & echo $! > pids; wait";
    const result = await (await toolRunning(w, program, {}, { timeoutSeconds: 1 }))();

    expect(result).toMatchObject({ status: "timeout", text: expect.stringContaining("so far") });
    expect((await pidsIn(w, 1)).filter(isRunning)).toEqual([]);
  });
});
