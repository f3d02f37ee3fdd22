import assert from "node:assert/strict";
import { Client, SERVE } from "../../client.ts";
import { addRulesAndAudit } from "../../policy.ts";
import { CLI, program } from "../../programs.ts";
import { Scratch } from "../../scratch.ts";
import { addExecSets, addToolsForBoth } from "../../sets.ts";
import { nodeRun } from "../command.ts";
import { interleave, type Row, type Sample, type Samples } from "../measure.ts";

const SETS = 50;
const SDK = "sdk-server.js";
const NO_COMPILE_CACHE = { NODE_DISABLE_COMPILE_CACHE: "1" };

export const COMMAND_ROWS: readonly Row[] = [
  { name: "serve start-up / SDK server", unit: "ms", measure: () => startUp(SDK, listTools) },
  { name: "serve start-up / FastMCP", unit: "ms", target: 0.4, measure: () => startUp("fastmcp-server.js", listTools) },
  {
    name: "serve start to first exec result / SDK server",
    unit: "ms",
    measure: () => startUp(SDK, callTool),
  },
  {
    name: "serve start-up, no compile cache / SDK server",
    unit: "ms",
    measure: () => startUp(SDK, listTools, NO_COMPILE_CACHE),
  },
  { name: "list / node -e 0", unit: "ms", target: 1.4, measure: () => list() },
  { name: "list, no compile cache / node -e 0", unit: "ms", measure: () => list(NO_COMPILE_CACHE) },
];

async function listTools(client: Client): Promise<void> {
  assert.ok((await client.countTools()) >= SETS);
}

async function callTool(client: Client): Promise<void> {
  assert.equal(await client.call("echo_0", { text: "hello" }), '{"text":"hello"}');
}

async function startUp(
  server: string,
  ask: (client: Client) => Promise<void>,
  env?: NodeJS.ProcessEnv,
): Promise<Samples> {
  using scratch = new Scratch();
  addRulesAndAudit(scratch);
  const tools = addToolsForBoth(scratch, SETS);
  Object.assign(scratch.env, env);

  const firstAnswer =
    (nodeArguments: readonly string[]): Sample =>
    async () => {
      const start = performance.now();
      await using client = new Client(nodeArguments, scratch);
      await client.initialize();
      await ask(client);
      return performance.now() - start;
    };
  return await interleave(firstAnswer(SERVE), firstAnswer([program(server), tools]), { warmUp: 2, counted: 15 });
}

async function list(env?: NodeJS.ProcessEnv): Promise<Samples> {
  using scratch = new Scratch();
  addRulesAndAudit(scratch);
  const names = addExecSets(scratch, SETS);
  Object.assign(scratch.env, env);
  const ours = nodeRun([CLI, "list"], scratch, names.at(-1));
  return await interleave(ours, nodeRun(["-e", "0"], scratch), { warmUp: 3, counted: 40 });
}
