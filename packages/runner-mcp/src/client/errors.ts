import { ProtocolError, SdkHttpError } from "@modelcontextprotocol/client";

/** The server answered, with an error of the protocol. The connection is as good as before. */
export function isAnswer(error: unknown): boolean {
  return error instanceof ProtocolError;
}

/** How a server turns down a request without acting on it, such as one of the other era or of a forgotten session. */
export function isTurnedDown(error: unknown): boolean {
  return error instanceof SdkHttpError && [400, 404].includes(error.status);
}

export function describeError(error: unknown): string {
  if (error instanceof ProtocolError) return `The MCP server answered with the error ${error.code}: ${error.message}`;
  if (error instanceof SdkHttpError) {
    const advice = [401, 403].includes(error.status) ? ' It may want a token in "headers".' : "";
    return `The MCP server answered HTTP ${error.status}.${advice} ${error.message}`;
  }
  // `fetch` only says that it failed, and gives the reason as its cause.
  const messages = new Set<string>();
  for (let cause = error; cause instanceof Error && messages.size < 4; cause = cause.cause) messages.add(cause.message);
  return `The MCP server could not be used: ${[...messages].join(": ")}`;
}
