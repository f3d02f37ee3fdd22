import type { JsonObject } from "@crystal-tools/contract/runner";
import { asObject, isJsonObject, isTooDeep, parseExact } from "@crystal-tools/schema";
import { type JSONRPCMessage, ProtocolErrorCode } from "@modelcontextprotocol/client";

/** Reads one line of a server's stdout. Gives nothing for a line that is not the protocol's. */
export function parseMessage(line: string): JSONRPCMessage | undefined {
  let message: unknown;
  try {
    message = JSON.parse(line);
  } catch {
    return undefined;
  }
  if (!isJsonObject(message) || message.jsonrpc !== "2.0") return undefined;
  if ("method" in message) return message as JSONRPCMessage;

  // The SDK passes over an answer of any other shape, and its call would wait until the timeout.
  const { jsonrpc, id, result, error } = message;
  const outcome = isJsonObject(result) ? { result: readResult(result, line) } : { error: readError(asObject(error)) };
  return { jsonrpc, id, ...outcome } as JSONRPCMessage;
}

function readResult(result: JsonObject, line: string): object {
  // An id in the data may be an integer that `JSON.parse` has rounded.
  const mayBeRounded = "structuredContent" in result && /\d{16}/.test(line) && !isTooDeep(result);
  const exact = mayBeRounded && (parseExact(line) as { result: JsonObject }).result;
  return { ...result, _meta: asObject(result._meta), ...(exact && { structuredContent: exact.structuredContent }) };
}

function readError(error: JsonObject): JsonObject {
  if (Number.isInteger(error.code) && typeof error.message === "string") return error;
  return { code: ProtocolErrorCode.InternalError, message: "Its answer has no result that can be read." };
}
