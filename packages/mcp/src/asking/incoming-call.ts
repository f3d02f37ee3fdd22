import type { CallOptions, CallRequest, Session } from "@crystal-tools/host";
import type { ClientCapabilities, ServerContext } from "@modelcontextprotocol/server";
import type { Role } from "./form.ts";

/** One `tools/call`, with all that is needed to put its question to the client. */
export interface IncomingCall {
  readonly session: Session;
  readonly request: CallRequest;
  readonly options: CallOptions;
  readonly role: Role;
  readonly capabilities: ClientCapabilities | undefined;
  readonly mcpReq: ServerContext["mcpReq"];
}
