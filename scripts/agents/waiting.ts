import assert from "node:assert/strict";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Scratch } from "../trials/scratch.ts";
import type { Agent } from "./agents.ts";
import { startModel } from "./model/server.ts";

/** Longer than the minute after which many a client gives up on a call. */
const THINKING_MS = 65_000;
const POLL_MS = 200;

/** Throws unless the agent's one call to a shared server waits for an approver, and then finishes. */
export async function driveWaiting(agent: Agent, folder: string): Promise<string[]> {
  using scratch = new Scratch();
  using model = await startModel(agent.api, [{ tool: "deploy", arguments: {} }]);
  const cli = async (...args: string[]) => (await scratch.run(["crystal-tools", ...args])).stdout;
  scratch.addProgram(agent.command[0], path.join(folder, "node_modules", agent.file));
  const deploy = {
    runner: "exec",
    description: "Deploys.",
    schema: { type: "object" },
    command: ["echo", "Deployed."],
  };
  scratch.write("user/.crystal/tools/deploy/tools.json", deploy);
  scratch.write("user/.crystal/config.json", { crystalTools: { approvals: { waitSeconds: 120 } } });
  scratch.write("user/.crystal/rules.json", { rules: [{ id: "two-people", decision: "ask", approvers: ["ada"] }] });
  await scratch.run(["git", "init"]);

  await using shared = await scratch.serve([]);
  const headers = { authorization: `Bearer ${await cli("approvers", "add", "ada")}` };
  const env = await agent.setUp(scratch, await cli("connect", agent.client, "--url", shared.url), model.origin);
  let hasEnded = false;
  const running = scratch.run(agent.command, { ...env, CRYSTAL_TOKEN: await cli("tokens", "add", "ci") });

  async function approve(): Promise<void> {
    const inbox = new URL("/inbox/api/questions", shared.url).href;
    while (!hasEnded) {
      const { questions } = (await (await fetch(inbox, { headers })).json()) as { questions: { id: string }[] };
      await sleep(questions[0] ? THINKING_MS : POLL_MS);
      if (!questions[0]) continue;
      await fetch(`${inbox}/${questions[0].id}`, { method: "POST", headers, body: '{"answer":"allow"}' });
      return;
    }
  }
  await Promise.all([running.finally(() => (hasEnded = true)), approve()]);

  assert.match(model.results[0] ?? "nothing", /Deployed\./);
  const { calls } = JSON.parse(await cli("log", "--format", "json"));
  assert.equal(calls.length, 1, "The agent made the call again.");
  assert.partialDeepStrictEqual(calls[0], { caller: "ci", status: "success", answeredBy: "ada" });
  return [`  Its one call waited ${Math.round(calls[0].waitedMs / 1000)} seconds.`];
}
