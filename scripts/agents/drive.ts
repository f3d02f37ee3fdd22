// Drives the installed agents. main.ts starts this inside a network namespace.
// usage: drive.ts FOLDER CLIENT...
import assert from "node:assert/strict";
import path from "node:path";
import { assertOnlyLoopback } from "../trials/only-loopback.ts";
import { Scratch } from "../trials/scratch.ts";
import { AGENTS, type Agent } from "./agents.ts";
import { driveInit } from "./init.ts";
import { startModel } from "./model/server.ts";
import { startShop } from "./shop.ts";
import { CHECKS, SECRETS, writeTools } from "./tools.ts";
import { driveWaiting } from "./waiting.ts";

const FULL = ["--approval", "full"];
const WAYS = ["connect", "connect --portable", "connect --url"] as const;

/** Throws unless the model read the right result of each call, and the log agrees. Gives lines to show. */
async function drive(agent: Agent, way: (typeof WAYS)[number], folder: string): Promise<string[]> {
  using scratch = new Scratch();
  using model = await startModel(agent.api, CHECKS);
  using shop = await startShop();
  const cli = async (...args: string[]) => (await scratch.run(["crystal-tools", ...args])).stdout;
  scratch.addProgram(agent.command[0], path.join(folder, "node_modules", agent.file));
  writeTools(scratch, shop.origin);
  await scratch.run(["git", "init"]);

  await using shared = way === "connect --url" ? await scratch.serve(FULL, SECRETS) : undefined;
  const flags = shared ? ["--url", shared.url] : [...way.split(" ").slice(1), ...FULL];
  const secrets = shared ? { CRYSTAL_TOKEN: await cli("tokens", "add", "ada") } : SECRETS;
  const env = await agent.setUp(scratch, await cli("connect", agent.client, ...flags), model.origin);
  const { stdout, stderr } = await scratch.run(agent.command, { ...env, ...secrets });

  const { calls } = JSON.parse(await cli("log", "--format", "json"));
  const lines: string[] = [];
  for (const [index, { what, tool, result, image, shown, logged }] of CHECKS.entries()) {
    const read = model.results[index] ?? "nothing";
    assert.match(read, result, `For ${what}, the model read ${read}\n${stdout}\n${stderr}`);
    assert.partialDeepStrictEqual(calls[index], { tool, ...logged });
    if (image) assert.ok(model.images.has(image), `For ${what}, the model got no image, and read ${read}`);
    const excerpt = read.length > 300 ? `${read.slice(0, 150)} … ${read.slice(-150)}` : read;
    if (shown) {
      lines.push(`  For ${what}: ${read.length} characters${image ? ", and the image" : ""}`, `    ${excerpt}`);
    }
  }
  for (const secret of Object.values(secrets)) assert.ok(!(stdout + stderr).includes(secret), "It printed a secret.");
  return lines;
}

const [folder = "", ...clients] = process.argv.slice(2);
assertOnlyLoopback();

for (const agent of AGENTS.filter(({ client }) => clients.includes(client))) {
  for (const way of ["init", ...WAYS, "a call that waits"] as const) {
    const title = `${agent.package} ${agent.version}, ${way}`;
    try {
      const lines =
        way === "init"
          ? await driveInit(agent, folder)
          : await (way === "a call that waits" ? driveWaiting(agent, folder) : drive(agent, way, folder));
      console.log([`passed  ${title}`, ...lines].join("\n"));
    } catch (error) {
      console.log(`FAILED  ${title}\n${error instanceof Error ? error.message : String(error)}`);
      process.exitCode = 1;
    }
  }
}
