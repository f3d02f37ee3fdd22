import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { rmSync } from "node:fs";
import { addRulesAndAudit } from "../../policy.ts";
import { program } from "../../programs.ts";
import { Scratch } from "../../scratch.ts";
import { addModuleSet, ECHO, ECHO_PROGRAM, EXEC_ECHO } from "../../sets.ts";
import { openHost } from "../embedded.ts";
import { interleave, microsecondsEach, type Row, type Sample, type Samples } from "../measure.ts";

export const CALL_ROWS: readonly Row[] = [
  { name: "exec call / execa", unit: "µs", target: 1.1, measure: () => execCall(withExeca) },
  { name: "exec call / spawn", unit: "µs", measure: () => execCall(withSpawn) },
  {
    name: "warm module call with a path / tinypool",
    unit: "µs",
    target: 2.5,
    measure: () => moduleCall({ text: "hello", path: "notes.txt" }),
  },
  { name: "warm module call without a path / tinypool", unit: "µs", measure: () => moduleCall({ text: "hello" }) },
  { name: "time that 100 rules add to a call / allowance", unit: "µs", target: 1, measure: costOfRules },
];

async function execCall(bareRunner: () => Promise<(input: string) => Promise<string>>): Promise<Samples> {
  using scratch = new Scratch();
  addRulesAndAudit(scratch);
  scratch.addSet("echo", EXEC_ECHO);
  const args = { text: "hello", path: scratch.write("workspace/notes.txt", "") };
  const answer = JSON.stringify(args);
  await using host = await openHost(scratch);
  const runBare = await bareRunner();

  return await interleave(
    microsecondsEach(25, async () => assert.equal((await host.call({ name: "echo", arguments: args })).text, answer)),
    microsecondsEach(25, async () => assert.equal(await runBare(JSON.stringify(args)), answer)),
    { warmUp: 4, counted: 20 },
  );
}

async function withExeca(): Promise<(input: string) => Promise<string>> {
  const { execa } = await import("execa");
  return async (input) => (await execa(ECHO_PROGRAM, { input })).stdout;
}

async function withSpawn(): Promise<(input: string) => Promise<string>> {
  return async (input) => {
    const child = spawn(ECHO_PROGRAM);
    let output = "";
    child.stdout.on("data", (chunk) => (output += chunk));
    child.stdin.end(input);
    await once(child, "close");
    return output;
  };
}

async function moduleCall(args: { text: string; path?: string }): Promise<Samples> {
  using scratch = new Scratch();
  addRulesAndAudit(scratch);
  addModuleSet(scratch, "echo", undefined, { tools: { echo: { pathArguments: ["path"] } } });
  scratch.write("workspace/notes.txt", "");
  await using host = await openHost(scratch);
  const { Tinypool } = await import("tinypool");
  const pool = new Tinypool({ filename: program("pool-worker.js"), minThreads: 1, maxThreads: 1 });
  try {
    return await interleave(
      microsecondsEach(1000, async () =>
        assert.equal((await host.call({ name: "echo", arguments: args })).text, args.text),
      ),
      microsecondsEach(1000, async () =>
        assert.equal(await pool.run({ ...args, workspace: scratch.workspace }), args.text),
      ),
      { warmUp: 10, counted: 30 },
    );
  } finally {
    await pool.destroy();
  }
}

/** The same call of a tool that does nothing, with the rules and without them. */
async function costOfRules(): Promise<Samples> {
  using ruled = new Scratch();
  using free = new Scratch();
  for (const scratch of [ruled, free]) addRulesAndAudit(scratch);
  rmSync(`${free.home}/rules.json`);
  const tools = [
    { role: "plugin", definition: { name: "echo", ...ECHO }, pathArguments: ["path"], invoke: () => ({}) },
  ] as const;
  await using ruledHost = await openHost(ruled, { tools, approval: "full" });
  await using freeHost = await openHost(free, { tools, approval: "full" });

  const request = { name: "echo", arguments: { text: "hello", path: "notes.txt" } };
  const calls = (host: typeof freeHost): Sample =>
    microsecondsEach(1000, async () => assert.equal((await host.call(request)).status, "success"));
  const { ours, baseline } = await interleave(calls(ruledHost), calls(freeHost), { warmUp: 10, counted: 20 });
  return { ours: ours.map((cost, round) => cost - (baseline[round] ?? 0)), baseline: [100] };
}
