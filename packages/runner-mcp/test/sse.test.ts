import type { ServerResponse } from "node:http";
import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import { SSEServerTransport } from "@modelcontextprotocol/sdk/server/sse.js";
import { CallToolRequestSchema, ListToolsRequestSchema } from "@modelcontextprotocol/sdk/types.js";
import { loopback, until, world } from "test-kit";
import { expect, test } from "vitest";
import { mcpHost, pin } from "./sets.ts";

/** The SDK's own server of the older transport. Its tool does what `act` says with the stream of events. */
async function sseServer(act: (stream: ServerResponse) => unknown = () => {}) {
  const sessions = new Map<string, SSEServerTransport>();
  const server = await loopback(async (request, response) => {
    const { pathname, searchParams } = new URL(request.url ?? "", "http://127.0.0.1");
    if (request.method === "POST") {
      const session = pathname === "/messages" && sessions.get(searchParams.get("sessionId") ?? "");
      if (!session) return response.writeHead(404).end();
      return session.handlePostMessage(request, response, JSON.parse(request.body));
    }
    const transport = new SSEServerTransport("/messages", response);
    sessions.set(transport.sessionId, transport);
    response.on("close", () => sessions.delete(transport.sessionId));
    const mcp = new Server({ name: "old", version: "1" }, { capabilities: { tools: {} }, instructions: "Ask nicely." });
    mcp.setRequestHandler(ListToolsRequestSchema, () => ({
      tools: [{ name: "ask", inputSchema: { type: "object" } }],
    }));
    mcp.setRequestHandler(CallToolRequestSchema, async () => {
      await act(response);
      return { content: [{ type: "text", text: "Asked." }] };
    });
    return mcp.connect(transport);
  });
  return { ...server, sessions };
}

async function sseHost(act?: (stream: ServerResponse) => unknown) {
  const [w, server] = [world(), await sseServer(act)];
  w.set("home", "old", { runner: "mcp", url: `${server.url}/sse`, transport: "sse", headers: { "X-Key": "k" } });
  await pin(w, "old");
  return { server, ...(await mcpHost(w)) };
}

test("pin says when a server needs the older transport", async () => {
  const [w, server] = [world(), await sseServer()];
  w.set("home", "old", { runner: "mcp", url: `${server.url}/sse` });
  expect((await pin(w, "old")).notes).toMatchObject([{ code: "needs-sse", message: expect.stringContaining('"sse"') }]);
  await until(() => server.sessions.size === 0);
});

test("calls work with the set's headers, a forgotten session is renewed, and closing ends it", async () => {
  const { server, host, call, entries } = await sseHost();
  expect([(await call("ask")).text, entries()[0]?.instructions]).toEqual(["Asked.", "Ask nicely."]);
  server.sessions.clear();
  expect((await call("ask")).text).toBe("Asked.");
  await host.close();
  await until(() => server.sessions.size === 0);
  expect(new Set(server.requests.map(({ headers }) => headers["x-key"]))).toEqual(new Set(["k"]));
});

const NOTICE = 'data: {"jsonrpc":"2.0","method":"notifications/other"}\n\n';

test.each<[string, (stream: ServerResponse) => unknown, RegExp]>([
  ["ends its stream", (stream) => (stream.end(), new Promise(() => {})), /closed its stream/],
  ["floods", (stream) => stream.write(NOTICE.repeat(11_000)), /10,000 messages/],
])("a server that %s fails that call, and the next gets a new session", async (_, misbehave, text) => {
  let calls = 0;
  const { call } = await sseHost((stream) => ++calls === 1 && misbehave(stream));
  expect(await call("ask")).toMatchObject({ status: "failure", text: expect.stringMatching(text) });
  expect([(await call("ask")).text, calls]).toEqual(["Asked.", 2]);
});
