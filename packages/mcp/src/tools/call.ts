import type { CallOptions, CallRequest, CallResult, Session } from "@crystal-tools/host";
import {
  type CallToolRequestParams,
  type CallToolResult,
  type InputRequiredResult,
  isInputRequiredResult,
} from "@modelcontextprotocol/server";
import { MAX_LABEL_LENGTH } from "../wire/limits.ts";
import { sentArguments } from "../wire/parse.ts";
import type { Client } from "./client.ts";
import { type OpenRequest, ProgressReporter } from "./progress.ts";
import { toToolResult } from "./result.ts";

/** Makes a call of the session, and may put its question to the client. */
type MakeCall = (request: CallRequest, options: CallOptions) => Promise<CallResult | InputRequiredResult>;

export async function callTool(
  session: Session,
  client: Client,
  params: CallToolRequestParams,
  open: OpenRequest,
  makeCall: MakeCall,
): Promise<CallToolResult | InputRequiredResult> {
  const id = String(open.id).slice(0, MAX_LABEL_LENGTH);
  const sent = params._meta?.traceparent;
  const traceparent = typeof sent === "string" ? sent : undefined;
  const token = params._meta?.progressToken;
  using progress = token === undefined ? undefined : new ProgressReporter(open, token);

  const outcome = await makeCall(
    { id, name: params.name, arguments: sentArguments(params) },
    { signal: open.signal, traceparent, client: client.name, onProgress: progress?.report },
  );
  if (isInputRequiredResult(outcome)) return outcome;
  return toToolResult(outcome, client, () => session.catalog().find(({ name }) => name === params.name));
}
