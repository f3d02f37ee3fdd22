import { setTimeout as sleep } from "node:timers/promises";
import { atOnce } from "../../at-once.ts";
import { Client, GAUGED_SERVE } from "../../client.ts";
import { Scratch } from "../../scratch.ts";
import { Calls } from "./calls.ts";
import { startEndpoint } from "./endpoint.ts";
import { allProcesses, processesOf, temporaryFiles } from "./left-overs.ts";
import { writeEditedFiles, writeTools } from "./tools.ts";
import type { Checkpoint } from "./verdict.ts";

const AT_ONCE = 50;
const MOST_STAGES = 10;
const CALLS_FOR_A_STAGE = 5000;
const EDIT_EVERY_MS = 1000;
/** Long enough for a cancelled tool to be killed, and for an idle connection to close. */
const SETTLE_MS = 5000;
/** esbuild's service ends only once it sees that the server has. */
const LAST_EXIT_MS = 1000;

export interface Outcome {
  readonly calls: Calls;
  readonly checkpoints: readonly Checkpoint[];
  /** What was wrong once the client had hung up. */
  readonly aftermath: readonly string[];
}

export async function soak(count: number): Promise<Outcome> {
  using scratch = new Scratch();
  using endpoint = await startEndpoint();
  await writeTools(scratch, endpoint.origin);
  await using client = new Client([...GAUGED_SERVE, "--watch"], scratch);
  await client.initialize();

  const calls = new Calls(client);
  const checkpoints: Checkpoint[] = [];
  const start = performance.now();
  const stages = Math.min(MOST_STAGES, Math.ceil(count / CALLS_FOR_A_STAGE));
  let edition = 0;
  for (let stage = 1; stage <= stages; stage++) {
    const editor = setInterval(() => writeEditedFiles(scratch, ++edition), EDIT_EVERY_MS);
    await atOnce(AT_ONCE, Math.round((count * stage) / stages) - calls.made, () => calls.makeNext());
    clearInterval(editor);
    await sleep(SETTLE_MS);
    checkpoints.push({
      ...(await client.gauge()),
      calls: calls.made,
      seconds: (performance.now() - start) / 1000,
      processes: processesOf(client.pid).length,
      files: temporaryFiles(scratch).length,
    });
    console.error(`${calls.made} of ${count} calls`);
  }
  return { calls, checkpoints, aftermath: await hangUp(client, scratch) };
}

async function hangUp(client: Client, scratch: Scratch): Promise<string[]> {
  const started = new Set(processesOf(client.pid).map(({ pid }) => pid));
  const status = await client.close();
  await sleep(LAST_EXIT_MS);
  return [
    ...(status === 0 ? [] : [`The server's exit status was ${status}.`]),
    ...allProcesses()
      // A zombie has ended, and only waits for the system's first process, which in a container may never come.
      .filter(({ pid, command }) => started.has(pid) && !command.includes("<defunct>"))
      .map(({ command }) => `A process outlived it: ${command}`),
    ...temporaryFiles(scratch).map((name) => `A file outlived it: ${name}`),
  ];
}
