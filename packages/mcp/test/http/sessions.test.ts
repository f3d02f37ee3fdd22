import { once } from "node:events";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { Client as ClientV1 } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport as TransportV1 } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { until, world } from "test-kit";
import { hostIn } from "test-kit/host";
import { expect, onTestFinished, test } from "vitest";
import { CLIENTS, echoTool } from "../connect.ts";
import { serveOnHttp } from "./setup.ts";

/** Its tool runs until it is cancelled, or until it is called with no word. */
async function holding() {
  const release = Promise.withResolvers<void>();
  const running = new Set<unknown>();
  const { tool } = echoTool({
    async invoke({ word }, { signal }) {
      if (word === undefined) release.resolve();
      running.add(word);
      await Promise.race([release.promise, once(signal, "abort")]);
      running.delete(word);
      return { text: "released", data: { word: word ?? null } };
    },
  });
  const host = await hostIn(world(), { tools: [tool], approval: "full" });
  const served = await serveOnHttp(host);
  onTestFinished(() => release.resolve());
  return { ...served, host, running };
}

async function connect(url: string, kind: (typeof CLIENTS)[number], name = "client") {
  const [identity, init] = [{ name, version: "1" }, { requestInit: { headers: { authorization: "Bearer bob" } } }];
  const mode = kind === "2.x" ? "legacy" : { pin: "2026-07-28" };
  const client: any = kind === "1.x" ? new ClientV1(identity) : new Client(identity, { versionNegotiation: { mode } });
  const transport = new (kind === "1.x" ? TransportV1 : StreamableHTTPClientTransport)(new URL(url), init);
  await client.connect(transport);
  onTestFinished(() => client.close());
  const call = (word?: string, options = {}) =>
    client.callTool({ name: "echo", arguments: { word } }, ...(kind === "1.x" ? [undefined, options] : [options]));
  return { client, transport, call };
}

test.for(CLIENTS)("the SDK's client %s stops its own call, and not its twin's of the same id", async (kind) => {
  const { server, running } = await holding();
  const [mine, twin] = [await connect(server.url, kind), await connect(server.url, kind)];
  const errors: string[] = [];
  mine.client.onerror = (error: Error) => errors.push(error.message);
  const stop = new AbortController();
  const dropped = mine.call("mine", { signal: stop.signal }).catch(() => "dropped");
  const kept = twin.call("twin");
  await until(() => running.size === 2);

  stop.abort();
  await until(() => !running.has("mine"));
  expect([await dropped, [...running]]).toEqual(["dropped", ["twin"]]);
  await mine.call();
  expect([(await kept).isError, errors]).toEqual([false, []]);
});

test("a cancel stops one call of a batch, and nothing without the session id or under another token", async () => {
  const { open, running } = await holding();
  function post(token: string, session: string | undefined, body: object) {
    const { request, reply } = open(token, session ? { "mcp-session-id": session } : {});
    request.end(JSON.stringify(body));
    return reply;
  }
  const call = (id: number, word?: string) => ({
    jsonrpc: "2.0",
    id,
    method: "tools/call",
    params: { name: "echo", arguments: { word } },
  });
  const cancel = (requestId: unknown) => ({ jsonrpc: "2.0", method: "notifications/cancelled", params: { requestId } });
  const batch = post("bob", "one", [call(1, "first"), call(2, "second")]);
  const bare = post("bob", undefined, call(2, "bare"));
  await until(() => running.size === 3);

  await Promise.all([
    post("ada", "one", cancel(2)),
    post("bob", undefined, cancel(2)),
    post("bob", "one", cancel("2")),
  ]);
  await post("bob", "one", cancel(1));
  await until(() => !running.has("first"));
  expect(running).toEqual(new Set(["second", "bare"]));
  await post("bob", undefined, call(3));
  for (const { body } of [await batch, await bare]) expect(body).toContain("released");
});

test.for(CLIENTS)("the name that the client %s gave holds on another replica", async (kind) => {
  const { server, host } = await holding();
  const known = await connect(server.url, kind, "claude-code");
  expect(await (await connect(server.url, kind)).call()).toHaveProperty("structuredContent");
  Reflect.set(known.transport, "_url", new URL((await serveOnHttp(host)).server.url));
  await server.close();
  expect(await known.call()).not.toHaveProperty("structuredContent");
});

const OLDER_CALL = { jsonrpc: "2.0", id: 1, method: "tools/call", params: { name: "echo", arguments: { word: "hi" } } };

test("an older client that hangs up cancels its call", async () => {
  const { open, running } = await holding();
  const { request } = open("bob");
  request.end(JSON.stringify(OLDER_CALL));
  await until(() => running.has("hi"));
  request.destroy();
  await until(() => running.size === 0);
  expect(running).toEqual(new Set());
});

test("an older call streams its progress, and one that the protocol refuses gets an error", async () => {
  const { tool } = echoTool({ invoke: (_, { progress }) => (progress?.("half"), { text: "done" }) });
  const { open } = await serveOnHttp(await hostIn(world(), { tools: [tool], approval: "full" }));
  async function eventsFor(params: object) {
    const { request, reply } = open("bob");
    request.end(JSON.stringify({ ...OLDER_CALL, params }));
    return Array.from((await reply).body.matchAll(/^data: (.*)/gm), ([, data = ""]) => JSON.parse(data));
  }

  expect(await eventsFor({ name: "echo", _meta: { progressToken: 7 } })).toEqual([
    { jsonrpc: "2.0", method: "notifications/progress", params: { progressToken: 7, progress: 1, message: "half" } },
    { jsonrpc: "2.0", id: 1, result: { content: [{ type: "text", text: "done" }], isError: false } },
  ]);
  for (const params of [{ name: 7 }, { name: "echo", task: 7 }, { name: "echo", requestState: "made-up" }]) {
    expect(await eventsFor(params)).toMatchObject([{ id: 1, error: { code: -32602 } }]);
  }
});

test.for([
  [406, { accept: "application/json" }, {}],
  [415, { "content-type": "text/plain" }, {}],
  [400, { "mcp-protocol-version": "1999-01-01" }, {}],
  [400, { "mcp-protocol-version": "2026-07-28" }, {}],
  [400, {}, { jsonrpc: "1.0" }],
  [400, {}, { id: null }],
] as const)("an older call gets %i with the headers %j and the fields %j", async ([status, headers, fields]) => {
  const { open, running } = await holding();
  const { request, reply } = open("bob", headers);
  request.end(JSON.stringify({ ...OLDER_CALL, ...fields }));
  expect([(await reply).status, running.size]).toEqual([status, 0]);
});
