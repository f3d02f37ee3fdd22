import { execFileSync } from "node:child_process";
import path from "node:path";
import type { CallContext, JsonObject, Problem } from "@crystal-tools/contract/runner";
import { shellRunner } from "@crystal-tools/runner-shell";
import { world } from "test-kit";
import { expect, onTestFinished, vi } from "vitest";

const locate = (name: string) => execFileSync("sh", ["-c", `command -v ${name} || true`], { encoding: "utf8" }).trim();
const [DASH, BASH] = [locate("dash"), locate("bash")];
const PROGRAMS: Record<string, string> = { dash: DASH, "bash as sh": BASH, bash: BASH };

/** Bash keeps closer to POSIX when it is called `sh`, so it is tried both ways. */
export const SHELLS = Object.keys(PROGRAMS).filter((shell) => PROGRAMS[shell] !== "");
export const BASHES = SHELLS.filter((shell) => shell !== "dash");

type Params = Record<string, object>;

/** Plans a tool. Each of `params` is an optional string unless it says otherwise. */
export async function planned(command: string, params: Params = { q: {} }, more: object = {}) {
  const problems: Problem[] = [];
  const declared = Object.entries(params).map(([name, fields]) => ({ name, required: false, ...fields }));
  const plan = await shellRunner().plan({
    name: "tool",
    file: "/home/tools.toml",
    fields: { description: "A tool.", command, params: declared, ...more },
    report: (problem) => problems.push(problem),
    source: "dynamic",
    directory: "/home",
    cacheDirectory: "/home/cache",
  });
  return { plan, problems };
}

export async function opened(command: string, params?: Params, more?: object) {
  const { plan, problems } = await planned(command, params, more);
  expect(problems.filter(({ level }) => level === "error")).toEqual([]);
  const set = (await plan!.open({} as never))!;
  onTestFinished(() => set.close?.());
  return set.tools[0]!;
}

/** The reasons that make a call privileged, joined. Nothing runs. */
export async function reasons(command: string, args: JsonObject, params?: Params, more?: object) {
  const tool = await opened(command, params, more);
  expect(tool.check!(args)).toBeUndefined();
  const findings = tool.floor!(args);
  for (const { risk } of findings) expect(risk).toBe("privileged");
  return findings.map(({ reason }) => reason).join("\n");
}

/** Makes `sh` this shell until the test ends, beside `show`, which prints each argument and then a NUL. */
export function under(shell: string) {
  const w = world();
  const program = PROGRAMS[shell]!;
  if (shell === "bash") w.write("bin/sh", `#!/bin/sh\nexec ${program} "$@"\n`);
  else w.link("bin/sh", program);
  w.write("bin/show", `#!/bin/sh\nfor word; do printf '%s\\0' "$word"; done\n`);
  w.write("app/a.txt", "");
  vi.stubEnv("PATH", `${w.at("bin")}${path.delimiter}${process.env.PATH}`);
  vi.stubEnv("WHO", "me");
  onTestFinished(() => void vi.unstubAllEnvs());

  const context = {
    workspaceRoot: w.workspace,
    sessionId: "session",
    approval: "default",
    signal: new AbortController().signal,
    textLimit: 100_000,
    dataDirectories: () => ({ global: w.home, project: w.workspace }),
  } as CallContext;

  async function tool(command: string, params?: Params, more?: object) {
    const subject = await opened(command, params, more);
    const run = async (args: JsonObject, signal = context.signal) => {
      expect(subject.check!(args)).toBeUndefined();
      return subject.invoke(args, { ...context, signal });
    };
    const text = async (args: JsonObject) => {
      const { text = "", stderr, failed } = await run(args);
      expect({ command, stderr, failed }).toEqual({ command, stderr: "", failed: undefined });
      return text;
    };
    return { run, text, words: async (args: JsonObject) => (await text(args)).split("\0").slice(0, -1) };
  }
  return { w, tool };
}
