import { spawn } from "node:child_process";
import fs from "node:fs";
import { stampOf } from "@crystal-tools/files";
import { isRunning, until } from "test-kit";
import { hasSandbox } from "test-kit/sandbox";
import { describe, expect, test } from "vitest";
import { hostProgram, pidsIn } from "../calls.ts";
import { confinedWorld } from "./confined.ts";

const WAIT = "echo early; : > started; until [ -e go ]; do sleep 0.02; done";

/** A workspace with a hidden `api/.env`, a read-only `.mcp.json`, and an `.npmrc` that is shown while unchanged. */
function guardedWorld() {
  const w = confinedWorld();
  for (const file of ["api/.env", ".mcp.json", ".npmrc"]) w.write(`app/${file}`, "old");
  const rights = { "": "write", api: "write", ".npmrc": "read", "api/.env": "hidden", ".mcp.json": "read" };
  const paths = Object.entries(rights).map(([name, access]) => ({
    path: w.at(`app/${name}`).replace(/\/$/, ""),
    access,
  }));
  const unchanged = [{ path: w.at("app/.npmrc"), stamp: stampOf(fs.statSync(w.at("app/.npmrc"))) }];
  const sandbox = w.rights({ paths, git: { ignored: [], unreadable: [], staged: [], outerFolders: [], unchanged } });

  /** Puts a script before each start of bubblewrap. */
  function beforeBubblewrap(script: string) {
    w.write("slow/bwrap", `#!/bin/bash\nexport PATH='${w.env.PATH}'; cd ${w.workspace}; ${script}\nexec bwrap "$@"`);
    w.env.PATH = `${w.at("slow")}:${w.env.PATH}`;
  }
  return { ...w, sandbox, beforeBubblewrap };
}

type Change = (w: ReturnType<typeof guardedWorld>) => unknown;

describe.skipIf(!hasSandbox)("a running sandbox", () => {
  test.each<[string, string, Change]>([
    ["saved by rename", "api/.env", (w) => fs.renameSync(w.write("app/new", "new"), w.at("app/api/.env"))],
    ["saved by rename", ".mcp.json", (w) => fs.renameSync(w.write("app/new", "new"), w.at("app/.mcp.json"))],
    ["filled in", ".npmrc", (w) => fs.appendFileSync(w.at("app/.npmrc"), "key")],
    [
      "made again in a new folder",
      "api/.env",
      async (w) => {
        fs.rmSync(w.at("app/api"), { recursive: true });
        fs.mkdirSync(w.at("app/api"));
        await w.free("true");
        w.write("app/api/.env", "new");
      },
    ],
  ])("is ended when a file is %s: %s", async (_, file, change) => {
    const w = guardedWorld();
    const output = w.sh(WAIT, { sandbox: w.sandbox });
    await until(() => w.exists("app/started"));
    await change(w);
    expect(await output).toEqual({ failed: true, text: expect.stringContaining(file) });
  });

  test("goes on when a file is deleted, or a hidden one is edited in place", async () => {
    const w = guardedWorld();
    const output = w.sh(`${WAIT}; cat api/.env`, { sandbox: w.sandbox });
    await until(() => w.exists("app/started"));
    fs.rmSync(w.at("app/.mcp.json"));
    fs.appendFileSync(w.at("app/api/.env"), "more");
    w.write("app/go", "");
    expect(await output).toMatchObject({ exitCode: 0, text: "early\n" });
  });
});

describe.skipIf(!hasSandbox)("a starting sandbox", () => {
  test.each(["api/.env", "api", ".mcp.json"])("leaves nothing in place of %s, and is tried again", async (doomed) => {
    const w = guardedWorld();
    w.beforeBubblewrap(`[ -e once ] || rm -r ${doomed}; : > once`);
    const output = await w.sh("cat; echo ran >> runs", { sandbox: w.sandbox, stdin: "input" });
    expect(output).toMatchObject({ exitCode: 0, text: "input", stderr: "" });
    expect([w.exists(`app/${doomed}`), w.read("app/runs")]).toEqual([false, "ran\n"]);
  });

  test("is built while the clock is stopped", async () => {
    const w = guardedWorld();
    w.beforeBubblewrap("sleep 0.1; : > built");
    const seen: boolean[] = [];
    const untimed = (work: Promise<unknown>) => work.finally(() => seen.push(w.exists("app/built")));
    await w.sh("true", { sandbox: w.sandbox }, { untimed });
    expect(seen).toContain(true);
  });

  test("never runs its program once the host has died, even with no watchdog", async () => {
    const w = guardedWorld();
    // This leaves the group that the watchdog ends, and keeps the options until the host has gone.
    const late = `cat <&$2 > options; echo $$ > pids; while kill -0 $0; do sleep 0.02; done; exec bwrap --args 99 "\${@:3}" 99< options`;
    w.beforeBubblewrap(`exec setsid -w bash -c '${late}' $PPID "$@"`);
    const program = `await runProcess({ program: "touch", args: ["ran"], sandbox: ${JSON.stringify(w.sandbox)} }, context);`;
    const host = spawn(process.execPath, [hostProgram(w, program)], { env: w.env, stdio: "ignore" });
    const [bubblewrap] = await pidsIn(w, 1);
    host.kill("SIGKILL");
    await until(() => !isRunning(bubblewrap));
    expect(w.exists("app/ran")).toBe(false);
  });
});
