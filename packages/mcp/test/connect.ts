import { once } from "node:events";
import { createInterface } from "node:readline";
import { PassThrough } from "node:stream";
import type { ContributedTool, Session } from "@crystal-tools/host";
import { serveMcp } from "@crystal-tools/mcp";
import { Client } from "@modelcontextprotocol/client";
import { Client as ClientV1 } from "@modelcontextprotocol/sdk/client/index.js";
import { ElicitRequestSchema, ToolListChangedNotificationSchema } from "@modelcontextprotocol/sdk/types.js";
import { StdioServerTransport } from "@modelcontextprotocol/server/stdio";
import { until } from "test-kit";
import { onTestFinished } from "vitest";

export const CLIENTS = ["1.x", "2.x", "2.x on 2026-07-28"] as const;

/** A built-in that records its calls and answers with its arguments. */
export function echoTool(more: Partial<ContributedTool> = {}) {
  const runs: unknown[] = [];
  const tool: ContributedTool = {
    role: "plugin",
    definition: {
      name: "echo",
      description: "Repeats its arguments.",
      schema: { type: "object", properties: { word: { type: "string" }, path: { type: "string" } } },
    },
    pathArguments: ["path"],
    invoke(args) {
      runs.push(args);
      return { text: JSON.stringify(args) };
    },
    ...more,
  };
  return { tool, runs };
}

/** `echo`, but it runs until it is cancelled. */
export function heldTool() {
  const signals: AbortSignal[] = [];
  const { tool } = echoTool({
    async invoke(args, { signal }) {
      if (args.word === "quick") return { text: "done" };
      signals.push(signal);
      await once(signal, "abort");
      return {};
    },
  });
  return { tool, signals };
}

/** Serves the host on a pair of streams. */
export function serve(host: Session) {
  const [input, output] = [new PassThrough(), new PassThrough()];
  const errors: string[] = [];
  const stop = new AbortController();
  const onError = (error: Error) => errors.push(error.message);
  const ended = serveMcp(host, { name: "test", version: "1", input, output, signal: stop.signal, onError });
  onTestFinished(() => stop.abort());
  return { input, output, errors, ended, stop };
}

/** One of the SDK's clients. With `elicit`, it shows forms. */
export async function connect(host: Session, kind: (typeof CLIENTS)[number], elicit?: (form: any) => any) {
  const { input, output } = serve(host);
  // The framing is the same in both directions, as is the cap on a message.
  const transport: any = new StdioServerTransport(output, input);
  const identity = { name: "client", version: "1" };
  const capabilities = elicit ? { elicitation: {} } : {};
  const forms: any[] = [];
  const changes: unknown[] = [];
  const onForm = ({ params }: any) => {
    forms.push(params);
    return elicit?.(params);
  };
  const onChange = (notification: unknown) => void changes.push(notification);
  const seen = (result: any) => ({ ...result, text: result.content.map((part: any) => part.text ?? "").join("") });

  if (kind === "1.x") {
    const client = new ClientV1(identity, { capabilities });
    if (elicit) client.setRequestHandler(ElicitRequestSchema, onForm);
    client.setNotificationHandler(ToolListChangedNotificationSchema, onChange);
    await client.connect(transport);
    const call = async (name: string, args = {}, options = {}) =>
      seen(await client.callTool({ name, arguments: args }, undefined, options));
    return { client, call, forms, changes };
  }
  const mode = kind === "2.x" ? "legacy" : { pin: "2026-07-28" };
  const client = new Client(identity, { capabilities, versionNegotiation: { mode } });
  if (elicit) client.setRequestHandler("elicitation/create", onForm);
  client.setNotificationHandler("notifications/tools/list_changed", onChange);
  await client.connect(transport);
  if (mode !== "legacy") await client.listen({ toolsListChanged: true });
  const call = async (name: string, args = {}, options = {}) =>
    seen(await client.callTool({ name, arguments: args }, options));
  return { client, call, forms, changes };
}

/** A client that writes whatever it is told to. */
export function rawClient(host: Session) {
  const server = serve(host);
  const received: any[] = [];
  createInterface({ input: server.output })
    .on("line", (line) => received.push(JSON.parse(line)))
    .on("error", () => {});
  const reply = (id: unknown) => until(() => received.find((message) => message.id === id && !message.method));
  let lastId = 1000;
  function request(method: string, params = {}) {
    lastId += 1;
    server.input.write(`${JSON.stringify({ jsonrpc: "2.0", id: lastId, method, params })}\n`);
    return reply(lastId);
  }
  return { ...server, received, reply, request };
}
