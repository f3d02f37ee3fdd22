import { describeError } from "@crystal-tools/contract/adapter";
import type { JsonValue } from "@crystal-tools/contract/runner";
import type { Redactor } from "@crystal-tools/output";
import { isTooDeep } from "@crystal-tools/schema";
import { ProtocolError, ProtocolErrorCode, SdkHttpError } from "@modelcontextprotocol/client";

/** A request was refused for want of a sign-in, and did nothing. The message is whole, and names the remedy. */
export class SignInNeeded extends Error {}

export function signInNeededIn(error: unknown): SignInNeeded | undefined {
  if (error instanceof SignInNeeded) return error;
  return error instanceof Error ? signInNeededIn(error.cause) : undefined;
}

/** The server answered, with an error of the protocol. The connection is as good as before. */
export function isAnswer(error: unknown): boolean {
  return error instanceof ProtocolError;
}

/** How a server turns down a request without acting on it, such as one of the other era or of a forgotten session. */
export function isTurnedDown(error: unknown): boolean {
  return error instanceof SdkHttpError && [400, 404].includes(error.status);
}

/** The server answered `initialize` with a version of the newer protocol. The SDK has no class for this error. */
export function isNewerVersion(error: unknown): boolean {
  return error instanceof Error && error.message.startsWith("Server's protocol version is not supported");
}

/** Whether the server no longer speaks the protocol that was pinned. One that has no `initialize` may say so in any way. */
export function isUpgraded(error: unknown, isStarting: boolean): boolean {
  const { UnsupportedProtocolVersion: unsupported, MethodNotFound, InvalidRequest } = ProtocolErrorCode;
  if (isNewerVersion(error)) return true;
  if (error instanceof SdkHttpError) {
    return error.status === 400 && (isStarting || error.message.includes(String(unsupported)));
  }
  const codes: number[] = isStarting ? [unsupported, MethodNotFound, InvalidRequest] : [unsupported];
  return (
    error instanceof ProtocolError && (codes.includes(error.code) || (isStarting && /version/i.test(error.message)))
  );
}

export function describeServerError(error: unknown, redactor: Redactor): string {
  // It may hold an address that the user must visit.
  const data = error instanceof ProtocolError ? ((error.data ?? null) as JsonValue) : null;
  const details = data === null || isTooDeep(data) ? "" : `\n${JSON.stringify(redactor.json(data))}`;
  return redactor.text(signInNeededIn(error)?.message ?? headline(error)) + details;
}

function headline(error: unknown): string {
  if (error instanceof ProtocolError) return `The MCP server answered with the error ${error.code}: ${error.message}`;
  if (error instanceof SdkHttpError) {
    const advice = [401, 403].includes(error.status) ? ' It may want a token in "headers".' : "";
    return `The MCP server answered HTTP ${error.status}.${advice} ${error.message}`;
  }
  return `The MCP server could not be used: ${describeError(error)}`;
}
