import { describeError, MOST_DATA_BYTES } from "@crystal-tools/contract/adapter";
import type { JsonValue, ToolOutput } from "@crystal-tools/contract/runner";
import { messageOf, readBounded } from "@crystal-tools/files";
import { boundOutput, readImages, withHeading } from "@crystal-tools/output";
import type { Fence } from "@crystal-tools/policy";
import { nestsDeeperThan } from "@crystal-tools/schema";
import type { CallStatus } from "@crystal-tools/store/log";
import type { CallResult } from "../api/call.ts";
import type { LoadedTool } from "../catalog/loaded-tool.ts";
import { validatorFor } from "./arguments.ts";
import { textLimitOf } from "./context.ts";
import type { CallEnvironment } from "./environment.ts";
import { CANCELLED, type Decided, type Executed, type Refused } from "./stages.ts";

/** Much deeper data would overflow the stack of whoever writes it as JSON. */
const MAX_DATA_DEPTH = 1000;

export function refusalResult({ status, text }: Refused, { snapshot }: CallEnvironment): CallResult {
  return { status, images: [], ...boundOutput({ text }, { redactor: snapshot.secrets.redactor }) };
}

/** Turns whatever a tool did into a bounded result with no secret in it. */
export async function executedResult(
  { stopped, value, thrown }: Executed,
  { loaded, environment }: Decided,
): Promise<CallResult> {
  const { host, snapshot } = environment;
  const { entry } = loaded;
  const { redactor } = snapshot.secrets;
  const resultOf = (status: CallStatus, output: ToolOutput): CallResult => {
    const advice = status === "failure" && loaded.set?.planned.adviceToInstall();
    const footer = advice ? [output.footer ?? [], advice].flat().join("\n") : output.footer;
    const bounds = { limit: textLimitOf(loaded), redactor, unfinished: Boolean(stopped) };
    const { text, truncated } = boundOutput({ ...output, footer }, bounds);
    return { status, text, images: [], truncated };
  };

  if (thrown && !stopped) {
    if (loaded.set) return resultOf("failure", { text: describeError(thrown.error) });
    // The causes of an embedder's error are its own, and may hold what no model should read.
    host.warnOfThrow("tool-threw", `"${entry.name}" threw.`, thrown.error);
    return resultOf("failure", { text: messageOf(thrown.error) });
  }
  try {
    if (stopped) {
      const timedOut = `Timed out after ${entry.timeoutSeconds} s. That is the tool's timeoutSeconds.`;
      const heading = stopped === "timeout" ? timedOut : CANCELLED.text;
      return resultOf(stopped, withHeading(heading, checked(value ?? {})));
    }
    const output = checked(value);
    if (nestsDeeperThan(output.data ?? null, MAX_DATA_DEPTH)) {
      throw new Error("Its data nests deeper than the limit of 1,000.");
    }
    const json = output.data === undefined ? undefined : JSON.stringify(output.data);
    const data = output.data === undefined ? undefined : redactor.json(output.data);
    const fault = await faultOfData(output, json, data, loaded);
    if (fault) return resultOf("failure", withHeading(fault, output));

    const images = output.images === undefined ? [] : readImages(output.images, imageReader(snapshot.fence));
    const result = {
      ...resultOf(output.failed ? "failure" : "success", { ...output, text: output.text || json }),
      ...(data !== undefined && { data }),
      ...(output.hint && { hint: redactor.text(output.hint) }),
    };
    return host.options.images === false ? withoutImages(result, images.length) : { ...result, images };
  } catch (error) {
    return resultOf(stopped ?? "failure", { text: `The tool's output is not valid. ${messageOf(error)}` });
  }
}

function checked(output: ToolOutput | undefined): ToolOutput {
  if (typeof output !== "object" || output === null) throw new Error("It must be an object such as { text }.");
  if (![output.text, output.stderr].every((part) => part === undefined || typeof part === "string")) {
    throw new Error("Its text must be a string.");
  }
  return output;
}

async function faultOfData(
  { data, failed }: ToolOutput,
  json: string | undefined,
  redacted: JsonValue | undefined,
  { entry }: LoadedTool,
): Promise<string | undefined> {
  if (json && Buffer.byteLength(json) > MOST_DATA_BYTES) return "The tool's data is over the limit of 1 MiB.";
  if (!entry.outputSchema || failed) return undefined;
  if (data === undefined || redacted === undefined) return "The tool declares an outputSchema, but gave no data.";
  const validator = await validatorFor(entry.outputSchema);
  const fault = await validator.checkData(data);
  if (fault || redacted === data || JSON.stringify(redacted) === json) return fault;
  // A client checks what it receives.
  const unfit = await validator.checkData(redacted);
  return unfit && `A secret was redacted from the tool's data. ${unfit}`;
}

function imageReader(fence: Fence): (path: string, maxBytes: number) => Buffer {
  return (path, maxBytes) => {
    const judged = fence.judge(path);
    if ("invalid" in judged) throw new Error(`Its path ${judged.invalid}.`);
    if (judged.credential) throw new Error(`${path} is a credential path.`);
    if (judged.outside) throw new Error(`${path} is outside the workspace.`);
    const read = readBounded(judged.path, maxBytes);
    if (read.kind === "content") return read.content;
    throw new Error(`${path}: ${read.kind === "missing" ? "There is no such file." : read.reason}`);
  };
}

function withoutImages(result: CallResult, count: number): CallResult {
  if (count === 0) return result;
  const line = `[${count === 1 ? "1 image" : `${count} images`} left out: this model takes only text]`;
  return { ...result, text: result.text === "" ? line : `${result.text}\n${line}` };
}
