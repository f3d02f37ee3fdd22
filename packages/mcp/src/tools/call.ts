import type { Session } from "@crystal-tools/host";
import {
  type CallToolRequestParams,
  type CallToolResult,
  type InputRequiredResult,
  isInputRequiredResult,
  type ServerContext,
} from "@modelcontextprotocol/server";
import { callAskingInline } from "../asking/inline.ts";
import { callAskingByRoundTrip } from "../asking/round-trips.ts";
import { MAX_LABEL_LENGTH } from "../wire/limits.ts";
import { sentArguments } from "../wire/parse.ts";
import type { Client, Peer } from "./client.ts";
import { ProgressReporter } from "./progress.ts";
import { toToolResult } from "./result.ts";

interface ToolCall {
  readonly session: Session;
  readonly client: Client;
  readonly params: CallToolRequestParams;
  readonly mcpReq: ServerContext["mcpReq"];
}

export async function callTool(
  { session, client, params, mcpReq }: ToolCall,
  { role, era, stopping }: Peer,
): Promise<CallToolResult | InputRequiredResult> {
  const ask = era === "modern" ? callAskingByRoundTrip : callAskingInline;
  const id = String(mcpReq.id).slice(0, MAX_LABEL_LENGTH);
  const request = { id, name: params.name, arguments: sentArguments(params) };

  using progress = ProgressReporter.for(mcpReq);
  const sent = mcpReq._meta?.traceparent;
  const traceparent = typeof sent === "string" ? sent : undefined;
  const options = { signal: mcpReq.signal, stopping, traceparent, client: client.name, onProgress: progress?.report };
  const outcome = await ask({ session, request, options, role, capabilities: client.capabilities, mcpReq });
  if (isInputRequiredResult(outcome)) return outcome;
  return toToolResult(outcome, client, () => session.catalog().find(({ name }) => name === params.name));
}
