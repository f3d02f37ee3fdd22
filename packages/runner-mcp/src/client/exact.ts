// The SDK's transports parse a remote server's answers themselves, which would round a long integer in the data.
// So such an answer passes them as text, inside a stand-in.
import type { Result } from "@modelcontextprotocol/client";
import { mayBeRounded, splitLine } from "./message.ts";

const AS_TEXT = "crystal-tools/text";

/** Wraps each such answer in a body, which is one message or a stream of events. */
export function wrapExact(isEvents: boolean): TransformStream<string, string> {
  let rest = "";
  return new TransformStream({
    transform(piece, controller) {
      const end = isEvents ? Math.max(piece.lastIndexOf("\n"), piece.lastIndexOf("\r")) + 1 : 0;
      if (end > 0) controller.enqueue((rest + piece.slice(0, end)).replace(/(?<=^data:)[^\r\n]+/gm, wrapped));
      rest = (end > 0 ? "" : rest) + piece.slice(end);
    },
    flush: (controller) => controller.enqueue(isEvents ? rest : wrapped(rest)),
  });
}

function wrapped(text: string): string {
  const { message } = mayBeRounded(text) ? splitLine(text) : {};
  if (!message || !("result" in message) || !("structuredContent" in message.result)) return text;
  return JSON.stringify({ jsonrpc: "2.0", id: message.id, result: { [AS_TEXT]: text } });
}

export function unwrapExact(result: Result): Result {
  const { message } = typeof result[AS_TEXT] === "string" ? splitLine(result[AS_TEXT]) : {};
  return message && "result" in message ? message.result : result;
}
