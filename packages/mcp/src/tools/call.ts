import type { Session } from "@crystal-tools/host";
import {
  type CallToolRequestParams,
  type CallToolResult,
  CLIENT_CAPABILITIES_META_KEY,
  CLIENT_INFO_META_KEY,
  type ClientCapabilities,
  type Implementation,
  type InputRequiredResult,
  isInputRequiredResult,
  type Server,
  type ServerContext,
} from "@modelcontextprotocol/server";
import type { Role } from "../asking/form.ts";
import { callAskingInline } from "../asking/inline.ts";
import { callAskingByRoundTrip } from "../asking/round-trips.ts";
import { sentArguments } from "../wire/parse.ts";
import { ProgressReporter } from "./progress.ts";
import { toToolResult } from "./result.ts";

/** The client chooses its name and its ids, and each goes into the log. */
const MAX_LABEL_LENGTH = 200;

/** Who is at the other end. */
export interface Peer {
  readonly role: Role;
  /** `modern` is protocol 2026-07-28, in which a server sends no requests. */
  readonly era: "legacy" | "modern";
  /** What the log calls a client that gives no name. */
  readonly userAgent?: string;
}

interface ToolCall {
  readonly session: Session;
  readonly server: Server;
  readonly params: CallToolRequestParams;
  readonly mcpReq: ServerContext["mcpReq"];
}

/** What a client says of itself in each modern request. Earlier, it did so once, in `initialize`. */
interface Envelope {
  readonly [CLIENT_INFO_META_KEY]?: Implementation;
  readonly [CLIENT_CAPABILITIES_META_KEY]?: ClientCapabilities;
}

export async function callTool(
  { session, server, params, mcpReq }: ToolCall,
  { role, era, userAgent }: Peer,
): Promise<CallToolResult | InputRequiredResult> {
  const envelope: Envelope | undefined = mcpReq.envelope;
  const [info, capabilities, ask] =
    era === "modern"
      ? [envelope?.[CLIENT_INFO_META_KEY], envelope?.[CLIENT_CAPABILITIES_META_KEY], callAskingByRoundTrip]
      : [server.getClientVersion(), server.getClientCapabilities(), callAskingInline];
  const client = (info?.name ?? userAgent)?.slice(0, MAX_LABEL_LENGTH);
  const id = String(mcpReq.id).slice(0, MAX_LABEL_LENGTH);
  const request = { id, name: params.name, arguments: sentArguments(params) };

  using progress = ProgressReporter.for(mcpReq);
  const options = { signal: mcpReq.signal, client, onProgress: progress?.report };
  const outcome = await ask({ session, request, options, role, capabilities, mcpReq });
  if (isInputRequiredResult(outcome)) return outcome;
  return toToolResult(outcome, () => session.catalog().find(({ name }) => name === params.name));
}
