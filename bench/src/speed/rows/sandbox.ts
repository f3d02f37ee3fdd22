import assert from "node:assert/strict";
import { type ChildProcessWithoutNullStreams, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import path from "node:path";
import type { Host } from "@crystal-tools/host";
import { addRulesAndAudit } from "../../policy.ts";
import { Scratch } from "../../scratch.ts";
import { ECHO_PROGRAM, EXEC_ECHO } from "../../sets.ts";
import { openHost } from "../embedded.ts";
import { interleave, microsecondsEach, type Row, type Sample, type Samples } from "../measure.ts";

export const SANDBOX_ROWS: readonly Row[] = [
  { name: "sandboxed exec call / sandbox-runtime", unit: "µs", target: 0.35, measure: () => echo(withRuntime) },
  { name: "sandboxed exec call / bare bubblewrap", unit: "µs", target: 1.2, measure: () => echo(withBubblewrap) },
  { name: "sandboxed request / sandbox-runtime", unit: "µs", target: 0.5, measure: request },
  { name: "sandboxed call, 300 hidden files / bare bubblewrap", unit: "µs", target: 1.5, measure: manyHidden },
  { name: "sandboxed call, 100,000 files / an empty workspace", unit: "µs", target: 3, measure: manyFiles },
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

async function manyHidden(): Promise<Samples> {
  using scratch = new Scratch();
  const files = Array.from({ length: 300 }, (_, n) => scratch.write(`workspace/packages/${n}/.env`, "KEY=1"));
  await using host = await hostFor(scratch, [ECHO_PROGRAM], []);
  const empty = scratch.write("empty", "");
  const options = [
    ...`--unshare-all --ro-bind / / --proc /proc --dev /dev`.split(" "),
    ...["--bind", scratch.workspace, scratch.workspace].concat(files.flatMap((file) => ["--ro-bind", empty, file])),
  ];
  const bare = async (): Promise<void> =>
    assert.equal(await outputOf(spawn("bwrap", [...options, ECHO_PROGRAM])), INPUT);
  return await interleave(calls(1, host, INPUT), microsecondsEach(1, bare), { warmUp: 2, counted: 15 });
}

/** 10,000 folders of ten files, on five levels. */
async function manyFiles(): Promise<Samples> {
  using large = new Scratch();
  using empty = new Scratch();
  for (let n = 0; n < 10_000; n++) {
    const folder = path.join(large.workspace, "src", String(n).split("").join("/"));
    mkdirSync(folder, { recursive: true });
    for (let file = 0; file < 10; file++) writeFileSync(path.join(folder, `${file}.txt`), "");
  }
  await using ours = await hostFor(large, [ECHO_PROGRAM], []);
  await using baseline = await hostFor(empty, [ECHO_PROGRAM], []);
  return await interleave(calls(5, ours, INPUT), calls(5, baseline, INPUT), { warmUp: 4, counted: 20 });
}

function hostFor(scratch: Scratch, command: string[], hosts: string[]): Promise<Host> {
  addRulesAndAudit(scratch);
  scratch.addSet("echo", { ...EXEC_ECHO, command, sandbox: true, permissions: { network: hosts } });
  return openHost(scratch, {
    env: { ...scratch.env, PATH: `${path.join(scratch.root, "recorder")}:${scratch.env.PATH}` },
  });
}

function calls(count: number, host: Host, answer: string): Sample {
  return microsecondsEach(count, async () =>
    assert.equal((await host.call({ name: "echo", arguments: ARGUMENTS })).text, answer),
  );
}

async function compare(command: string[], hosts: string[], answer: string, baseline: Baseline): Promise<Samples> {
  using scratch = new Scratch();
  execFileSync("git", ["clone", "--quiet", path.join(import.meta.dirname, "../../../.."), scratch.workspace]);
  await using host = await hostFor(scratch, command, hosts);
  await using cleanup = new AsyncDisposableStack();
  const runBaseline = await baseline({ scratch, host, command, hosts }, cleanup);

  return await interleave(
    calls(5, host, answer),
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
  const recorder = scratch.write("recorder/bwrap", `#!/bin/bash\n/bin/cat <&"$2" > '${record}'\n`);
  chmodSync(recorder, 0o755);
  await host.call({ name: "echo", arguments: ARGUMENTS });
  rmSync(path.dirname(recorder), { recursive: true });

  const empty = scratch.write("empty", "");
  const options = readFileSync(record, "utf8")
    .replaceAll(/--json-status-fd\0\d+\0|--file\0\d+\0[^\0]+\0/g, "")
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
