import type { CallContext, Gap, ToolOutput } from "@crystal-tools/contract/runner";
import { type ProcessCall, runProcess } from "./run.ts";

/** Holds a bounded part of what a process prints. */
export interface Keeper {
  readonly text: string;
  readonly gap?: Gap | undefined;
  /** Takes the next piece, and says whether it wants any more. */
  keep(piece: string): boolean;
}

/** As `runProcess`, and gives stdout to a keeper too. */
export function runKeeping(call: ProcessCall, context: CallContext, keeper: Keeper): Promise<ToolOutput> {
  let wanted = true;
  return runProcess({ ...call, onStdout: (piece) => void (wanted &&= keeper.keep(piece)) }, context);
}
