// Measures calls to the SDK's example server. It and mcp-proxy are other people's, so this runs with only loopback.
// usage: echo-server.ts stdio|http SAMPLES_FILE
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { assertOnlyLoopback } from "../../../scripts/trials/only-loopback.ts";
import { Client, SERVE } from "../client.ts";
import { addRulesAndAudit } from "../policy.ts";
import { Scratch } from "../scratch.ts";
import { freePort } from "../soak/shared/processes.ts";
import { addToken, runCli } from "./command.ts";
import { HttpClient } from "./http-client.ts";
import { interleave, microsecondsEach, type Sample, type Samples } from "./measure.ts";

assertOnlyLoopback();
const [transport, file = ""] = process.argv.slice(2);
writeFileSync(file, JSON.stringify(await (transport === "http" ? besideMcpProxy() : throughMcpSet())));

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
  const calls = (client: Client | HttpClient): Sample =>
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
