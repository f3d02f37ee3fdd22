import { execFile } from "node:child_process";
import path from "node:path";
import { promisify } from "node:util";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { Client as ClientV1 } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport as TransportV1 } from "@modelcontextprotocol/sdk/client/stdio.js";
import { execManifest, type World, world } from "test-kit";
import { chatServer, toolResults } from "test-kit/chat";
import { environmentOf } from "test-kit/cli";
import { expect, onTestFinished, test } from "vitest";
import { directCli } from "../direct.ts";

const IDENTITY = { name: "test", version: "1" };

/** A world with an exec tool that prints a file. */
function worldWithReader() {
  const w = world();
  const reads = { argv: { file: { positional: true } }, pathArguments: ["file"] };
  w.set("home", "show_file", execManifest(["cat"], { file: { type: "string" } }, reads));
  w.write("app/notes.txt", "from exec");
  return w;
}

async function configuration(w: World, client: string, approval: string) {
  return (await directCli(w).run(["connect", client, "--approval", approval])).stdout;
}

async function launch(w: World, approval: string) {
  const { command, args } = JSON.parse(await configuration(w, "cursor", approval)).mcpServers["crystal-tools"];
  return { command, args, cwd: "/", env: environmentOf(w) };
}

/** Runs a development dependency's program in the world. */
async function runProgram(w: World, name: string, args: string[], env = {}) {
  const program = path.resolve(import.meta.dirname, "../../node_modules/.bin", name);
  const running = promisify(execFile)(program, args, { cwd: w.workspace, env: environmentOf(w, env) });
  running.child.stdin?.end();
  onTestFinished(() => void running.child.kill());
  return (await running).stdout;
}

test("the 1.x SDK client calls a tool", async () => {
  const client = new ClientV1(IDENTITY);
  await client.connect(new TransportV1(await launch(worldWithReader(), "full")));
  const result = await client.callTool({ name: "show_file", arguments: { file: "notes.txt" } });
  await client.close();
  expect(result.content).toEqual([{ type: "text", text: "from exec" }]);
});

test.for([
  ["legacy", "legacy"],
  ["auto", "modern"],
] as const)("the 2.x SDK client, negotiating as %s, is asked and calls a tool", async ([mode, era]) => {
  const client = new Client(IDENTITY, { capabilities: { elicitation: { form: {} } }, versionNegotiation: { mode } });
  client.setRequestHandler("elicitation/create", () => ({ action: "accept", content: { decision: "once" } }));
  await client.connect(new StdioClientTransport(await launch(worldWithReader(), "default")));
  expect(client.getProtocolEra()).toBe(era);
  const result = await client.callTool({ name: "show_file", arguments: { file: "notes.txt" } });
  await client.close();
  expect(result.content).toEqual([{ type: "text", text: "from exec" }]);
});

test("the Inspector lists the tools, finds their schemas portable and calls one", async () => {
  const w = worldWithReader();
  const file = w.write("mcp.json", await configuration(w, "cursor", "full"));
  const target = ["--cli", "--config", file, "--server", "crystal-tools"];
  const inspect = async (...args: string[]) =>
    JSON.parse(await runProgram(w, "mcp-inspector", [...target, "--method", ...args]));

  expect((await inspect("tools/list", "--strict")).tools).toContainEqual(
    expect.objectContaining({ name: "show_file" }),
  );
  const result = await inspect("tools/call", "--tool-name", "show_file", "--tool-arg", "file=notes.txt");
  expect(result.content).toEqual([{ type: "text", text: "from exec" }]);
});

test("pi calls an exec, a module and a shell tool, and is refused a credential", async () => {
  const w = worldWithReader();
  w.write("user/.ssh/id_ed25519", "PRIVATE");
  const source = `import { defineTool } from "@crystal-tools/contract";
export default defineTool({
  name: "shout",
  description: "Shouts.",
  schema: { type: "object", properties: { word: { type: "string" } }, required: ["word"] },
  invoke: ({ word }) => word.toUpperCase(),
});`;
  w.set("home", "shout", { runner: "module", entry: "index.ts" }, { "index.ts": source });
  w.toml(`[[tools]]
name = "repeat"
description = "Repeats."
executor = "shell"
command = "printf %s {{text}}"
params = [{ name = "text", description = "What to say." }]`);

  const calling = (tool: string, args: object) => ({
    calls: [{ name: `mcp__crystal_tools__${tool}`, arguments: args }],
  });
  const chat = await chatServer([
    calling("show_file", { file: "notes.txt" }),
    calling("shout", { word: "from module" }),
    calling("repeat", { text: "it's $5 from shell" }),
    calling("show_file", { file: "~/.ssh/id_ed25519" }),
    { text: "All done." },
  ]);
  const provider = { baseUrl: chat.baseUrl, api: "openai-completions", apiKey: "none", models: [{ id: "scripted" }] };
  w.write("user/.pi/agent/models.json", { providers: { loopback: provider } });
  w.write("user/.pi/agent/mcp.json", await configuration(w, "pi", "full"));

  const args = ["--provider", "loopback", "--model", "scripted", "--no-session", "--print", "Use the tools."];
  expect(await runProgram(w, "pi", args, { PI_OFFLINE: "1", PI_SKIP_VERSION_CHECK: "1" })).toContain("All done.");
  expect(toolResults(chat.bodies.at(-1))).toEqual([
    "from exec",
    "FROM MODULE",
    "it's $5 from shell",
    expect.stringContaining("crystal-tools approve"),
  ]);
  expect(JSON.stringify(chat.bodies)).not.toContain("PRIVATE");
});
