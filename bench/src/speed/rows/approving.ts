import assert from "node:assert/strict";
import { Scratch } from "../../scratch.ts";
import { EXEC_ECHO } from "../../sets.ts";
import { answer, openQuestions } from "../../soak/shared/approvers.ts";
import { send } from "../../soak/shared/caller.ts";
import { freePort, startReplica } from "../../soak/shared/processes.ts";
import { runCli } from "../command.ts";
import { type Row, repeat, type Samples } from "../measure.ts";

const ALLOWANCE_MS = 500;

export const APPROVING_ROWS: readonly Row[] = [
  { name: "approver's yes to the tool's start, across two replicas / 500 ms", unit: "ms", target: 1, measure },
];

/** The call waits in one replica and the yes goes to the other. The tool prints the time at which it started. */
async function measure(): Promise<Samples> {
  using scratch = new Scratch();
  scratch.addSet("clock", { ...EXEC_ECHO, command: ["date", "+%s%3N"], approval: "ask" });
  scratch.write("home/config.json", { crystalTools: { approvals: { waitSeconds: 30 } } });
  const caller = {
    name: "ci",
    token: runCli(["tokens", "add", "ci"], scratch).trim(),
    approver: false,
    isModern: true,
  };
  const ada = runCli(["approvers", "add", "ada"], scratch).trim();
  const [calling, answering] = [await freePort(), await freePort()];
  await using _calling = await startReplica(scratch, calling);
  await using _answering = await startReplica(scratch, answering);
  const inbox = `http://127.0.0.1:${answering}`;

  async function round(): Promise<number> {
    let hasEnded = false;
    const call = send(`http://127.0.0.1:${calling}/mcp`, caller, { id: "1", tool: "clock", text: "now" });
    void call.then(() => (hasEnded = true));
    let id: string | undefined;
    while (!(id = (await openQuestions(inbox, ada))[0]?.id)) assert.ok(!hasEnded, "The call did not wait.");
    const answeredAt = Date.now();
    assert.equal(await answer(inbox, ada, id, { answer: "allow" }), 200);
    const { text } = await call;
    assert.match(text, /^\d+\s*$/);
    return Number(text) - answeredAt;
  }
  return { ours: await repeat(round, { warmUp: 2, counted: 20 }), baseline: [ALLOWANCE_MS] };
}
