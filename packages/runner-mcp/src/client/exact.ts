// The SDK's transports parse a remote server's answers themselves, which would round a long integer in the data.
// So such an answer passes them as text, inside a stand-in.
import type { Result } from "@modelcontextprotocol/client";
import { mayBeRounded, splitLine } from "./message.ts";

const AS_TEXT = "crystal-tools/text";
/** One event's data, from after its first `data:` to the end of its last such line. */
const DATA_LINES = /(?<=(?:^|[\r\n])data:).*?(?=(?:\r\n|\r(?!\n)|\n)(?!data:))/gs;

/** Wraps each such answer in a body, which is one message or a stream of events. */
export function wrapExact(isEvents: boolean): TransformStream<string, string> {
  let rest = "";
  let before = "";
  return new TransformStream({
    transform(piece, controller) {
      // The empty line that ends an event may have begun in the last piece.
      const whole = isEvents ? /^.*(?:\n\r?\n|\r\r)/s.exec(before + piece)?.[0] : undefined;
      const end = whole ? whole.length - before.length : 0;
      if (end > 0) controller.enqueue((rest + piece.slice(0, end)).replace(DATA_LINES, wrappedData));
      rest = (end > 0 ? "" : rest) + piece.slice(end);
      before = (before + piece).slice(-2);
    },
    flush: (controller) => controller.enqueue(isEvents ? rest : wrapped(rest)),
  });
}

function wrappedData(lines: string): string {
  const data = lines.replace(/(\r\n?|\n)data:/g, "\n");
  const text = wrapped(data);
  return text === data ? lines : text;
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
