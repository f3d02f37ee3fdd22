import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { SERVE } from "../../client.ts";
import { addRulesAndAudit } from "../../policy.ts";
import { Scratch } from "../../scratch.ts";
import { EXEC_ECHO } from "../../sets.ts";
import { median } from "../../statistics.ts";
import { addToken } from "../command.ts";
import { HttpClient } from "../http-client.ts";
import { interleave, milliseconds, type Row, type Samples } from "../measure.ts";

const BURST = 200;
const PAUSE_MS = 5;

export const FAIRNESS_ROWS: readonly Row[] = [
  { name: `a quiet caller beside ${BURST} calls at once / alone`, unit: "ms", target: 5, measure: quietCaller },
];

/** A sample is the median of the calls that one caller makes, one after another. */
async function quietCaller(): Promise<Samples> {
  using scratch = new Scratch();
  addRulesAndAudit(scratch);
  scratch.addSet("echo", EXEC_ECHO);
  const [quietToken, busyToken] = [addToken(scratch, "quiet"), addToken(scratch, "busy")];
  await using client = new HttpClient([...SERVE, "--http", "0"], scratch, quietToken);
  const call = async (token: string): Promise<void> =>
    assert.equal(await client.call("echo", { text: "hello" }, token), '{"text":"hello"}');

  async function quietUntil(other: Promise<unknown>): Promise<number> {
    let isDone = false;
    const done = other.finally(() => (isDone = true));
    const costs: number[] = [];
    do {
      await sleep(PAUSE_MS);
      costs.push(await milliseconds(() => call(quietToken)));
    } while (!isDone);
    await done;
    return median(costs);
  }
  return await interleave(
    () => quietUntil(Promise.all(Array.from({ length: BURST }, () => call(busyToken)))),
    () => quietUntil(sleep(500)),
    { warmUp: 1, counted: 7 },
  );
}
