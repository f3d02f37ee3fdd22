import type { ToolOutput } from "@crystal-tools/contract/runner";
import { messageOf } from "@crystal-tools/store";
import type { CallResult, CallStatus, Decider } from "../api/call.ts";
import { readImages } from "../result/images.ts";
import { boundText } from "../result/truncate.ts";
import type { Executed } from "./execute.ts";
import { CANCELLED, type Refused, type Ruled, type Setting } from "./stages.ts";

export function refusalResult({ status, text }: Refused): CallResult {
  return textResult(status, text);
}

/** Turns whatever a tool did into a bounded result. */
export function executedResult({ stopped, value, thrown }: Executed, call: Ruled, setting: Setting): CallResult {
  if (!stopped && thrown) return textResult("failure", messageOf(thrown.error));
  try {
    if (!stopped) return outputResult(checked(value), setting);
    const { text, stderr, truncated } = checked(value ?? {});
    const heading = stopped === "timeout" ? `Timed out after ${call.loaded.entry.timeoutSeconds} s.` : CANCELLED.text;
    return textResult(stopped, text ? `${heading}\n${text}` : heading, stderr, truncated);
  } catch (error) {
    return textResult(stopped ?? "failure", `The tool's output is not valid. ${messageOf(error)}`);
  }
}

export interface Ending {
  readonly name: string;
  readonly startedAt: number;
  /** Absent when the call was refused before there was anything to decide. */
  readonly call?: Ruled;
  readonly decidedBy: Decider;
}

/** Logs the call, with no argument values and no output. */
export function record(
  result: CallResult,
  { name, startedAt, call, decidedBy }: Ending,
  { services, snapshot }: Setting,
): CallResult {
  const durationMs = performance.now() - startedAt;
  services.log.record({
    time: new Date(Date.now() - durationMs).toISOString(),
    // An unknown name is the model's own text, and could be any length.
    tool: String(name).slice(0, 64),
    source: snapshot.tools.get(name)?.entry.source ?? null,
    workspace: snapshot.places.workspace,
    risk: call?.classification.risk ?? null,
    authority: call?.classification.authority ?? null,
    decision: call?.ruling.decision ?? "deny",
    decidedBy,
    status: result.status,
    durationMs: Math.round(durationMs),
  });
  return result;
}

function outputResult(
  { text = "", stderr, images, failed, truncated }: ToolOutput,
  { services, snapshot }: Setting,
): CallResult {
  const status = failed ? "failure" : "success";
  const shown = images === undefined ? [] : readImages(images, snapshot.fence);
  const result = textResult(status, text, stderr, truncated);
  if (shown.length === 0) return result;
  if (services.images) return { ...result, images: shown };

  const line = `[${shown.length === 1 ? "1 image" : `${shown.length} images`} left out: this model takes only text]`;
  return { ...result, text: result.text === "" ? line : `${result.text}\n${line}` };
}

function checked(output: ToolOutput | undefined): ToolOutput {
  if (typeof output !== "object" || output === null) throw new Error("It must be an object such as { text }.");
  if (![output.text, output.stderr].every((part) => part === undefined || typeof part === "string")) {
    throw new Error("Its text must be a string.");
  }
  return output;
}

function textResult(status: CallStatus, text: string, stderr?: string, wasCut?: boolean): CallResult {
  const bounded = boundText(text, stderr, wasCut);
  return { status, text: bounded.text, images: [], truncated: bounded.truncated };
}
