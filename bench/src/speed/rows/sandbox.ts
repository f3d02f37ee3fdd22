import assert from "node:assert/strict";
import { type ChildProcessWithoutNullStreams, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import path from "node:path";
import type { Host } from "@crystal-tools/host";
import { addRulesAndAudit } from "../../policy.ts";
import { Scratch } from "../../scratch.ts";
import { ECHO_PROGRAM, EXEC_ECHO } from "../../sets.ts";
import { openHost } from "../embedded.ts";
import { interleave, microsecondsEach, type Row, type Samples } from "../measure.ts";

export const SANDBOX_ROWS: readonly Row[] = [
  { name: "sandboxed exec call / sandbox-runtime", unit: "µs", target: 0.3, measure: () => echo(withRuntime) },
  { name: "sandboxed exec call / bare bubblewrap", unit: "µs", target: 1.3, measure: () => echo(withBubblewrap) },
  { name: "sandboxed request / sandbox-runtime", unit: "µs", target: 0.5, measure: request },
];

const ARGUMENTS = { text: "hello" };
const INPUT = JSON.stringify(ARGUMENTS);

interface Work {
  readonly scratch: Scratch;
  readonly host: Host;
  readonly command: readonly string[];
  readonly hosts: readonly string[];
}

/** Sets a baseline up, and gives the way to run the command once. */
type Baseline = (work: Work, cleanup: AsyncDisposableStack) => Promise<() => Promise<string>>;

function echo(baseline: Baseline): Promise<Samples> {
  return compare([ECHO_PROGRAM], [], INPUT, baseline);
}

async function request(): Promise<Samples> {
  await using server = createServer((_, response) => response.end("answer"));
  await once(server.listen(0, "127.0.0.1"), "listening");
  const listed = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  // sandbox-runtime sets NO_PROXY for loopback, which this overrides.
  return await compare(["curl", "--silent", "--noproxy", "", `http://${listed}/`], [listed], "answer", withRuntime);
}

async function compare(command: string[], hosts: string[], answer: string, baseline: Baseline): Promise<Samples> {
  using scratch = new Scratch();
  execFileSync("git", ["clone", "--quiet", path.join(import.meta.dirname, "../../../.."), scratch.workspace]);
  addRulesAndAudit(scratch);
  scratch.addSet("echo", { ...EXEC_ECHO, command, sandbox: true, permissions: { network: hosts } });
  const env = { ...scratch.env, PATH: `${path.join(scratch.root, "recorder")}:${scratch.env.PATH}` };
  await using host = await openHost(scratch, { env });
  await using cleanup = new AsyncDisposableStack();
  const runBaseline = await baseline({ scratch, host, command, hosts }, cleanup);

  return await interleave(
    microsecondsEach(5, async () =>
      assert.equal((await host.call({ name: "echo", arguments: ARGUMENTS })).text, answer),
    ),
    microsecondsEach(5, async () => assert.equal(await runBaseline(), answer)),
    { warmUp: 4, counted: 20 },
  );
}

/** Its library, started once and kept, with the nearest settings to our rights. */
const withRuntime: Baseline = async ({ scratch, command, hosts }, cleanup) => {
  const { SandboxManager } = await import("@anthropic-ai/sandbox-runtime");
  // It guards the working directory of its own process.
  cleanup.adopt(process.cwd(), (previous) => process.chdir(previous));
  process.chdir(scratch.workspace);
  await SandboxManager.initialize({
    network: { allowedDomains: [...hosts], deniedDomains: [] },
    filesystem: {
      denyRead: [scratch.home, scratch.env.HOME as string],
      allowWrite: [scratch.workspace],
      denyWrite: [],
    },
  });
  cleanup.defer(() => SandboxManager.reset());

  const line = command.map((word) => `'${word}'`).join(" ");
  return async () => {
    const output = await outputOf(spawn(await SandboxManager.wrapWithSandbox(line), { shell: true, env: scratch.env }));
    SandboxManager.cleanupAfterCommand();
    return output;
  };
};

/** The very options that we give bubblewrap, recorded from one call by a stand-in for it. */
const withBubblewrap: Baseline = async ({ scratch, host, command }) => {
  const record = path.join(scratch.root, "options");
  const recorder = scratch.write("recorder/bwrap", `#!/bin/sh\n/bin/cat "/dev/fd/$2" > '${record}'\n`);
  chmodSync(recorder, 0o755);
  await host.call({ name: "echo", arguments: ARGUMENTS });
  rmSync(path.dirname(recorder), { recursive: true });

  const empty = scratch.write("empty", "");
  const options = readFileSync(record, "utf8")
    .replaceAll(/-fd\0\d+\0([^\0]+)/g, "\0$1\0$1")
    .replaceAll(/\/dev\/shm\/crystal-tools-[^\0]+/g, empty)
    .replaceAll(`--ro-bind\0${path.dirname(recorder)}\0${path.dirname(recorder)}\0`, "")
    .split("\0")
    .slice(0, -1);
  return () => outputOf(spawn("bwrap", [...options, "--", ...command], { env: { PATH: scratch.env.PATH } }));
};

async function outputOf(child: ChildProcessWithoutNullStreams): Promise<string> {
  let output = "";
  child.stdout.on("data", (chunk) => (output += chunk));
  child.stdin.on("error", () => {}).end(INPUT);
  await once(child, "close");
  return output;
}
