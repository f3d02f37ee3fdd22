import type { CallContext, ToolOutput } from "@crystal-tools/contract/runner";
import { type ProcessCall, runKeeping } from "@crystal-tools/process";
import { ContentKeeper } from "./keeper.ts";
import { readContent } from "./read.ts";

const RULE =
  'With "output": "content", print one object, { "text"?, "images"?: [{ "mimeType", "base64" or "path" }] }, ' +
  "and send logs to stderr.";

/** Runs a tool whose stdout is a content document. On success its stderr is a log, and is dropped. */
export async function runForContent(call: ProcessCall, context: CallContext): Promise<ToolOutput> {
  const keeper = new ContentKeeper(context.textLimit);
  const output = await runKeeping(call, context, keeper);
  if (output.failed) return { ...output, text: output.text?.slice(0, context.textLimit + 2) };

  const content = keeper.overflow ?? readContent(keeper.text);
  if (typeof content !== "string") return content;
  return { failed: true, text: `The tool's output cannot be read: ${content}. ${RULE}`, stderr: output.stderr };
}
