import type { HostOptions } from "@crystal-tools/host";
import { until, world } from "test-kit";
import { hostIn } from "test-kit/host";
import { echoTool, rawClient } from "../connect.ts";

export const HOW_TO_APPROVE = /crystal-tools approve ([\w-]+)/;

/** An older client that has made a call, and been sent its form. */
export async function askedInline() {
  const { tool, runs } = echoTool();
  const client = rawClient(await hostIn(world(), { tools: [tool], deferApprovals: true }));
  const clientInfo = { name: "raw", version: "1" };
  await client.request("initialize", {
    protocolVersion: "2025-06-18",
    capabilities: { elicitation: {} },
    clientInfo,
  });
  const send = (message: object) => client.input.write(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);
  const sent = (method: string) => client.received.find((message) => message.method === method);
  send({ id: "call", method: "tools/call", params: { name: "echo" } });
  return { ...client, runs, send, sent, form: await until(() => sent("elicitation/create")) };
}

/** A client of protocol 2026-07-28, which answers a form by sending its call again. */
export async function roundTrips(options: Partial<HostOptions> = {}, elicitation: object = {}) {
  const w = world();
  const { tool, runs } = echoTool();
  const host = await hostIn(w, { tools: [tool], deferApprovals: true, ...options });
  const client = rawClient(host);
  const _meta = {
    "io.modelcontextprotocol/protocolVersion": "2026-07-28",
    "io.modelcontextprotocol/clientInfo": { name: "raw", version: "1" },
    "io.modelcontextprotocol/clientCapabilities": { elicitation },
  };
  const call = async (args: object, more = {}) =>
    (await client.request("tools/call", { name: "echo", arguments: args, _meta, ...more })).result;
  const answer = (args: object, requestState: string | undefined, decision = "once") =>
    call(args, { requestState, inputResponses: { approval: { action: "accept", content: { decision } } } });
  return { w, host, client, runs, call, answer };
}
