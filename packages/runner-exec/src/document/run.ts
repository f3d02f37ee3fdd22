import type { CallContext, JsonValue, ToolOutput } from "@crystal-tools/contract/runner";
import { type ProcessCall, runProcess } from "@crystal-tools/process";
import { parseExact } from "@crystal-tools/schema";
import { readContent } from "./content.ts";
import { DocumentKeeper } from "./keeper.ts";

const EXPECTED = {
  json: "one JSON value of up to 1 MiB",
  content: 'one object, { "text"?, "data"?, "images"?: [{ "mimeType", "base64" or "path" }] }',
};

/** Runs a tool whose stdout is a JSON document. On success its stderr is a log, and is dropped. */
export async function runForDocument(
  call: ProcessCall,
  context: CallContext,
  kind: "json" | "content",
): Promise<ToolOutput> {
  const keeper = new DocumentKeeper(kind, context.textLimit);
  const onStdout = (piece: string): void => {
    keeper.add(piece);
    call.onStdout?.(piece);
  };
  const output = await runProcess({ ...call, onStdout }, context);
  if (output.failed) return output;

  const { footer, exitCode } = output;
  const read = keeper.overflow ?? readDocument(keeper, kind);
  if (typeof read !== "string") return { ...read, footer, exitCode };
  const rule = `With "output": "${kind}", print ${EXPECTED[kind]}, and send logs to stderr.`;
  const text = `The tool's output cannot be read: ${read}. ${rule}`;
  return { ...output, failed: true, text, gaps: { stderr: output.gaps?.stderr } };
}

function readDocument(keeper: DocumentKeeper, kind: "json" | "content"): ToolOutput | string {
  // PowerShell and .NET start with a byte order mark, which `trim` takes for a space.
  const json = keeper.json.trim();
  if (json === "") return "it is empty";
  let value: JsonValue;
  try {
    value = parseExact(json) as JsonValue;
  } catch (error) {
    return `it is not JSON (${withoutExcerpt((error as Error).message)})`;
  }
  return kind === "json" ? { data: value } : readContent(value, keeper.text);
}

/** The parser's excerpt may end inside a secret, where it would not be redacted. Its position is in a shortened text. */
function withoutExcerpt(message: string): string {
  return message.replace(/(, (\.\.\.)?"| (in JSON )?at position).*/s, "");
}
