import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { runWithOnlyLoopback } from "../../../../scripts/trials/only-loopback.ts";
import { atOnce } from "../../at-once.ts";
import { Client, SERVE } from "../../client.ts";
import { addRulesAndAudit } from "../../policy.ts";
import { program } from "../../programs.ts";
import { Scratch } from "../../scratch.ts";
import { addToolsForBoth } from "../../sets.ts";
import { addToken } from "../command.ts";
import { HttpClient } from "../http-client.ts";
import { interleave, milliseconds, type Row, type Sample, type Samples } from "../measure.ts";

export const SERVING_ROWS: readonly Row[] = [
  { name: "2,000 exec calls through serve / SDK server", unit: "ms", target: 1, measure: overStdio },
  { name: "2,000 exec calls through serve --http / SDK server", unit: "ms", target: 1, measure: overHttp },
  { name: "call through an mcp set and serve / direct call", unit: "µs", measure: () => echoServer("stdio") },
  {
    name: "call through an mcp set and serve --http / mcp-proxy",
    unit: "µs",
    target: 0.9,
    measure: () => echoServer("http"),
  },
];

type Caller = Pick<Client, "call">;

async function overStdio(): Promise<Samples> {
  using scratch = new Scratch();
  addRulesAndAudit(scratch);
  const tools = addToolsForBoth(scratch, 1);
  await using ours = new Client(SERVE, scratch);
  await using baseline = new Client([program("sdk-server.js"), tools], scratch);
  await Promise.all([ours.initialize(), baseline.initialize()]);
  return await throughput(ours, baseline, scratch);
}

async function overHttp(): Promise<Samples> {
  using scratch = new Scratch();
  addRulesAndAudit(scratch);
  const tools = addToolsForBoth(scratch, 1);
  const token = addToken(scratch);
  await using ours = new HttpClient([...SERVE, "--http", "0"], scratch, token);
  await using baseline = new HttpClient([program("sdk-server.js"), tools, "--http"], scratch, token);
  return await throughput(ours, baseline, scratch);
}

async function throughput(ours: Caller, baseline: Caller, scratch: Scratch): Promise<Samples> {
  const path = scratch.write("workspace/notes.txt", "");
  const calls = (client: Caller, count: number): Sample => {
    const call = async (index: number): Promise<void> => {
      const args = { text: `call ${index}`, path };
      assert.equal(await client.call("echo_0", args), JSON.stringify(args));
    };
    return () => milliseconds(() => atOnce(16, count, call));
  };
  for (const client of [ours, baseline]) await calls(client, 200)();
  return await interleave(calls(ours, 2000), calls(baseline, 2000), { warmUp: 0, counted: 3 });
}

async function echoServer(transport: "stdio" | "http"): Promise<Samples> {
  using scratch = new Scratch();
  const file = scratch.write("samples.json", "");
  await runWithOnlyLoopback(fileURLToPath(new URL("../echo-server.ts", import.meta.url)), [transport, file]);
  return JSON.parse(readFileSync(file, "utf8")) as Samples;
}
