import { readFileSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { LoggedCall } from "@crystal-tools/host";
import { atOnce } from "../../at-once.ts";
import { Scratch } from "../../scratch.ts";
import { EXEC_ECHO } from "../../sets.ts";
import { runCli } from "../cli.ts";
import { describeFirst, tally, tokensIn } from "../faults.ts";
import { Approvers } from "./approvers.ts";
import { audit } from "./audit.ts";
import type { Caller } from "./caller.ts";
import { Calls } from "./calls.ts";
import { freePort, startNginx, startReplica } from "./processes.ts";

const CALLERS = 20;
const AT_ONCE = 40;
/** One replica is restarted after each fifth of the calls: asked to stop, or killed. */
const RESTARTS = ["SIGTERM", "SIGKILL", "SIGTERM", "SIGKILL"] as const;
/** So many calls are left waiting for an approver before each restart. */
const WAITING = 6;
const POLL_MS = 20;
/** Both tools append their arguments to this file in the workspace, so it says which calls really started. */
const STARTED = "started.txt";

/** Soaks two replicas behind nginx, and prints how they fared. False if anything was wrong. */
export async function soakShared(count: number): Promise<boolean> {
  using scratch = new Scratch();
  scratch.addSet("record", { ...EXEC_ECHO, command: ["tee", "-a", STARTED] });
  scratch.addSet("guarded", { ...EXEC_ECHO, command: ["tee", "-a", STARTED], approval: "ask" });
  scratch.write("home/config.json", { crystalTools: { approvals: { waitSeconds: 50 } } });
  const callers = await addCallers(scratch);
  const start = performance.now();
  const { calls, badExits } = await callWhileRestarting(scratch, callers, count);
  const seconds = Math.round((performance.now() - start) / 1000);

  const started = tokensIn(readFileSync(path.join(scratch.workspace, STARTED), "utf8"));
  const log: LoggedCall[] = JSON.parse(await runCli(scratch, "log", "--format", "json")).calls;
  const approvals = [...calls.guarded.values()].filter(Boolean).length;
  const repeated = [...calls.waited.values()].filter(Boolean).length;
  console.log(
    `${count} calls from ${CALLERS} callers through nginx in ${seconds} seconds, with ${RESTARTS.length} restarts of one of two replicas.`,
    `\n${started.length} started, and ${approvals} approvals were each sent twice.`,
    `${calls.waited.size} calls waited for an approver, ${repeated} of them through the restart of their replica.`,
    `\nThe restarts cut off ${calls.cutOff} requests and interrupted ${log.filter((call) => call.interrupted).length} calls.`,
    `\nReplies: ${tally(calls.faults)}.`,
  );
  const problems = [...describeFirst(calls.faults), ...audit(calls, started, log), ...badExits];
  console.log(problems.join("\n") || "No answer was used twice or lost, and every call that started is in the log.");
  return problems.length === 0;
}

/** Half answer their own forms. The others wait for an approver, and half of those speak the older protocol. */
async function addCallers(scratch: Scratch): Promise<Caller[]> {
  const callers: Caller[] = [];
  for (let index = 0; index < CALLERS; index++) {
    const [name, approver] = [`caller-${index}`, index % 2 === 0];
    const token = await runCli(scratch, "tokens", "add", name, ...(approver ? ["--self-approve"] : []));
    callers.push({ name, token, approver, isModern: index % 4 !== 1 });
  }
  return callers;
}

async function callWhileRestarting(scratch: Scratch, callers: readonly Caller[], count: number) {
  const tokens = [await runCli(scratch, "approvers", "add", "ada"), await runCli(scratch, "approvers", "add", "bob")];
  const ports = [await freePort(), await freePort(), await freePort()] as const;
  await using services = new AsyncDisposableStack();
  services.use(await startReplica(scratch, ports[1]));
  let restarted = services.use(await startReplica(scratch, ports[2]));
  services.use(await startNginx(scratch, ports));

  const origin = `http://127.0.0.1:${ports[0]}`;
  const calls = new Calls(`${origin}/mcp`, callers);
  const approvers = new Approvers(origin, tokens, calls);
  const done = new AbortController();
  const approving = approvers.work(done.signal);
  const calling = atOnce(AT_ONCE, count, (index) => calls.make(index));
  const badExits: string[] = [];
  for (const [index, signal] of RESTARTS.entries()) {
    while (calls.made.size < (count * (index + 1)) / (RESTARTS.length + 1)) await sleep(POLL_MS);
    approvers.areAway = true;
    while (calls.made.size < count && (await approvers.open()).length < WAITING) await sleep(POLL_MS);
    approvers.areAway = false;
    calls.restartPhase++;
    const status = await restarted.stop(signal);
    if (signal === "SIGTERM" && status !== 0) badExits.push(`After SIGTERM, a replica's exit status was ${status}.`);
    restarted = services.use(await startReplica(scratch, ports[2]));
    calls.restartPhase++;
    console.error(`${calls.made.size} of ${count} calls`);
  }
  await calling;
  done.abort();
  await approving;
  return { calls, badExits };
}
