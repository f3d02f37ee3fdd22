import { printTable } from "../../table.ts";
import { describeFirst, tally } from "../faults.ts";
import { soak } from "./run.ts";
import { CHECKPOINTS_TO_JUDGE_GROWTH, growthIn, leftOversIn } from "./verdict.ts";

/** Soaks one server on stdio with every kind of call, and prints how it fared. False if anything was wrong. */
export async function soakStdio(count: number): Promise<boolean> {
  const { calls, checkpoints, aftermath } = await soak(count);
  printTable(
    ["Calls", "Seconds", "Heap, MB", "Resident, MB", "Descriptors", "Processes", "Temporary files"],
    checkpoints.map((at) => [
      at.calls,
      Math.round(at.seconds),
      at.heapMb.toFixed(1),
      Math.round(at.residentMb),
      at.descriptors,
      at.processes,
      at.files,
    ]),
  );
  console.log(
    `${calls.made} calls, ${calls.cancelled} cancelled, ${calls.reloads} reloads. Replies: ${tally(calls.faults)}.`,
  );

  const isLong = checkpoints.length >= CHECKPOINTS_TO_JUDGE_GROWTH;
  const problems = [
    ...describeFirst(calls.faults),
    ...leftOversIn(checkpoints),
    ...(isLong ? growthIn(checkpoints) : []),
    ...aftermath,
  ];
  const memory = isLong ? "Memory was flat." : "The run was too short to judge memory.";
  console.log(problems.join("\n") || `Nothing was left over. ${memory}`);
  return problems.length === 0;
}
