import type { JsonObject, JsonValue } from "@crystal-tools/contract/runner";
import { asObject, isJsonObject, isTooDeep, parseExact } from "@crystal-tools/schema";
import { type JSONRPCMessage, ProtocolErrorCode } from "@modelcontextprotocol/client";

/** Parts one line of a server's stdout into text that is not the protocol's, and the message that ends it, if any. */
export function splitLine(line: string): { stray: string; message?: JSONRPCMessage } {
  if (!line.includes('"jsonrpc"')) return { stray: line };
  const whole = parseEnvelope(line);
  if (whole) return { stray: "", message: toMessage(whole, line) };

  const start = startOfLastObject(line);
  const last = start > 0 ? parseEnvelope(line.slice(start)) : undefined;
  // A server may log each request that it gets, which is no request of its own.
  const isMeant =
    last && ("method" in last ? !("id" in last) || last.method === "ping" : "result" in last || "error" in last);
  return isMeant ? { stray: line.slice(0, start), message: toMessage(last, line.slice(start)) } : { stray: line };
}

function parseEnvelope(text: string): JsonObject | undefined {
  try {
    const value: unknown = JSON.parse(text);
    return isJsonObject(value) && value.jsonrpc === "2.0" ? value : undefined;
  } catch {
    return undefined;
  }
}

/** Reads from the end, since the text before the object may hold any quotes and braces. */
function startOfLastObject(line: string): number {
  let depth = 0;
  let isInString = false;
  for (let at = line.length - 1; at >= 0; at--) {
    // Seen from behind, a backslash can come before only a quote that is escaped, or one that closes a string.
    if (line[at] === '"') isInString = !isInString || line[at - 1] === "\\";
    else if (isInString) continue;
    else if (line[at] === "}") depth++;
    else if (line[at] === "{" && --depth === 0) return at;
  }
  return -1;
}

function toMessage(message: JsonObject, line: string): JSONRPCMessage {
  if ("method" in message) return message as JSONRPCMessage;

  // The SDK passes over an answer of any other shape, and its call would wait until the timeout.
  const { jsonrpc, id, result, error } = message;
  const outcome = isJsonObject(result) ? { result: readResult(result, line) } : { error: readError(error) };
  return { jsonrpc, id, ...outcome } as JSONRPCMessage;
}

/** An id in an answer's data may be an integer that `JSON.parse` rounds. */
export function mayBeRounded(line: string): boolean {
  return line.includes('"structuredContent"') && /\d{16}/.test(line);
}

function readResult(result: JsonObject, line: string): object {
  const exact = mayBeRounded(line) && !isTooDeep(result) && (parseExact(line) as { result: JsonObject }).result;
  return { ...result, _meta: asObject(result._meta), ...(exact && { structuredContent: exact.structuredContent }) };
}

/** An error of another shape still says what went wrong, so it is kept as data. */
function readError(error: JsonValue = null): JsonObject {
  if (isJsonObject(error) && Number.isInteger(error.code) && typeof error.message === "string") return error;
  return { code: ProtocolErrorCode.InternalError, message: "Its answer has no result that can be read.", data: error };
}
