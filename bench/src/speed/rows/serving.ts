import assert from "node:assert/strict";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { fileURLToPath } from "node:url";
import { atOnce } from "../../at-once.ts";
import { Client, SERVE } from "../../client.ts";
import { addRulesAndAudit } from "../../policy.ts";
import { program } from "../../programs.ts";
import { Scratch } from "../../scratch.ts";
import { addToolsForBoth } from "../../sets.ts";
import { addToken, runCli } from "../command.ts";
import { HttpClient } from "../http-client.ts";
import { interleave, microsecondsEach, milliseconds, type Row, type Sample, type Samples } from "../measure.ts";

export const SERVING_ROWS: readonly Row[] = [
  { name: "2,000 exec calls through serve / SDK server", unit: "ms", target: 1, measure: overStdio },
  { name: "2,000 exec calls through serve --http / SDK server", unit: "ms", target: 1, measure: overHttp },
  { name: "call through an mcp set and serve / direct call", unit: "µs", measure: throughMcpSet },
  { name: "call through an mcp set and serve --http / mcp-proxy", unit: "µs", target: 0.9, measure: besideMcpProxy },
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

async function throughMcpSet(): Promise<Samples> {
  using scratch = new Scratch();
  const server = addEchoServer(scratch);
  await using ours = new Client(SERVE, scratch);
  await using direct = new Client(server, scratch);
  return await echoes(ours, direct);
}

/** mcp-proxy has its defaults: it keeps a session, and checks no token. */
async function besideMcpProxy(): Promise<Samples> {
  using scratch = new Scratch();
  const server = addEchoServer(scratch);
  const [token, port] = [addToken(scratch), await freePort()];
  const proxy = fileURLToPath(new URL("bin/mcp-proxy.mjs", import.meta.resolve("mcp-proxy")));
  const proxying = [proxy, "--host", "127.0.0.1", "--port", String(port), "--", process.execPath, ...server];
  await using ours = new HttpClient([...SERVE, "--http", "0"], scratch, token);
  await using baseline = new HttpClient(proxying, scratch, token, `http://127.0.0.1:${port}/mcp`);
  return await echoes(ours, baseline);
}

async function echoes(ours: Client | HttpClient, baseline: Client | HttpClient): Promise<Samples> {
  await Promise.all([ours.initialize(), baseline.initialize()]);
  const calls = (client: Caller): Sample =>
    microsecondsEach(200, async () => assert.equal(await client.call("echo", { message: "hello" }), "Echo: hello"));
  return await interleave(calls(ours), calls(baseline), { warmUp: 10, counted: 20 });
}

/** Makes a set of the SDK's example server, and gives the arguments with which Node starts that server. */
function addEchoServer(scratch: Scratch): string[] {
  addRulesAndAudit(scratch, "message");
  const server = [fileURLToPath(import.meta.resolve("@modelcontextprotocol/server-everything/dist/index.js")), "stdio"];
  scratch.addSet("everything", { runner: "mcp", command: [process.execPath, ...server], include: ["echo"] });
  runCli(["pin", "everything"], scratch);
  return server;
}

async function freePort(): Promise<number> {
  await using server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  return (server.address() as AddressInfo).port;
}
