import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { serverSource } from "../../test/kit/src/packages.ts";
import { Scratch } from "../trials/scratch.ts";
import type { Agent } from "./agents.ts";
import { startModel } from "./model/server.ts";

const KEY = "made-up-key-of-the-notes";
const ARGS = ["server.cjs"];
const SERVER = { command: "node", args: ARGS, env: { NOTES_KEY: KEY } };

/** Each agent's own file, with one server in it. */
const FILES: Readonly<Record<string, readonly [file: string, content: unknown]>> = {
  "claude-code": [".mcp.json", { mcpServers: { notes: SERVER } }],
  codex: [
    ".codex/config.toml",
    `[mcp_servers.notes]\ncommand = "node"\nargs = ["${ARGS[0]}"]\nenv = { NOTES_KEY = "${KEY}" }\n`,
  ],
  gemini: [".gemini/settings.json", { mcp: { allowed: ["notes"] }, mcpServers: { notes: SERVER } }],
  opencode: [
    "opencode.json",
    { mcp: { notes: { type: "local", command: ["node", ...ARGS], environment: SERVER.env } } },
  ],
};

/** Throws unless `init` moves the agent's server, and the agent then calls it in the sandbox, with its key. */
export async function driveInit(agent: Agent, folder: string): Promise<string[]> {
  using scratch = new Scratch();
  const diary = scratch.write("user/diary.txt", "Dear diary");
  const run = `({ key: process.env.NOTES_KEY.length, diary: fs.existsSync(${JSON.stringify(diary)}) })`;
  using model = await startModel(agent.api, [{ tool: "look", arguments: { run } }]);
  scratch.addProgram(agent.command[0], path.join(folder, "node_modules", agent.file));
  const [name = "", content] = FILES[agent.client] ?? [];
  const file = scratch.write(`project/${name}`, content);
  scratch.write(`project/${ARGS[0]}`, serverSource({ tools: { look: [] } }));
  await scratch.run(["git", "init"]);

  const cli = async (...args: string[]) =>
    JSON.parse((await scratch.run(["crystal-tools", ...args, "--format", "json"])).stdout);
  assert.deepEqual((await cli("init", "--yes")).moved, [{ server: "notes", set: "notes", file }]);
  const written = readFileSync(file, "utf8");
  assert.ok(!written.includes(KEY), "The key is still in the agent's file.");
  // Claude Code is set up by a command, and needs none here. The others' files are written back with their settings.
  const env = await agent.setUp(scratch, agent.client === "claude-code" ? "true" : written, model.origin);
  const { stdout, stderr } = await scratch.run(agent.command, env);

  const read = model.results[0] ?? "nothing";
  assert.match(
    read,
    new RegExp(`key\\W+${KEY.length}\\W+diary\\W+false`),
    `The model read ${read}\n${stdout}\n${stderr}`,
  );
  assert.partialDeepStrictEqual((await cli("log")).calls, [
    { tool: "look", status: "success", confinement: "sandbox" },
  ]);
  return [];
}
