import { openRegistry } from "@crystal-tools/host";
import { createMcpHandler, Server } from "@modelcontextprotocol/server";
import { loopback, until, world } from "test-kit";
import { expect, test } from "vitest";
import { mcpHost, pin, tool } from "./sets.ts";

const env = { KEY: "Bearer made-up-token" };

async function remoteHost(url: string) {
  const w = world();
  w.set("home", "remote", { runner: "mcp", url, headers: { Authorization: "{{env.KEY}}" } });
  const pinned = await pin(w, "remote", env);
  return { pinned, lock: pinned.file && JSON.parse(w.read(pinned.file)), ...(await mcpHost(w, { env })) };
}

/** A server of the older protocol, with sessions. `answer` handles calls. */
async function sessionServer(
  answer: (response: import("node:http").ServerResponse, reply: (text: string) => void) => void,
) {
  const sessions = new Set<unknown>();
  let made = 0;
  const server = await loopback((request, response) => {
    if (request.method === "DELETE") sessions.delete(request.headers["mcp-session-id"]);
    if (request.method !== "POST") return response.writeHead(405).end();
    const { id, method } = JSON.parse(request.body);
    const send = (result: object) =>
      response.setHeader("content-type", "application/json").end(JSON.stringify({ jsonrpc: "2.0", id, result }));
    if (method === "initialize") {
      sessions.add(`s${++made}`);
      response.setHeader("mcp-session-id", `s${made}`);
      return send({
        protocolVersion: "2025-06-18",
        capabilities: { tools: {} },
        serverInfo: { name: "s", version: "1" },
      });
    }
    if (!sessions.has(request.headers["mcp-session-id"])) return response.writeHead(404).end();
    if (id === undefined) return response.writeHead(202).end();
    if (method === "tools/list") return send({ tools: [tool("ask")] });
    return answer(response, (text) => send({ content: [{ type: "text", text }], structuredContent: { text } }));
  });
  return { ...server, sessions };
}

test("a header's token is redacted, a forgotten session is renewed, and closing ends it", async () => {
  const server = await sessionServer((_, reply) => reply("You are made-up-token"));
  const { host, call } = await remoteHost(server.url);
  const redacted = { status: "success", text: "You are [redacted]", data: { text: "You are [redacted]" } };
  expect(await call("ask")).toMatchObject(redacted);
  server.sessions.clear();
  expect(await call("ask")).toMatchObject(redacted);
  await host.close();
  expect(server.sessions.size).toBe(0);
  expect(new Set(server.requests.map(({ headers }) => headers.authorization))).toEqual(new Set([env.KEY]));
});

test.each([
  ["application/json", (message: string) => message.replaceAll(",", ",\n")],
  ["text/event-stream", (message: string) => `: hello\r\nevent: message\r\ndata: ${message}\r\n\r\n`],
  ["text/event-stream", (message: string) => `data: ${message.replaceAll(",", ",\r\ndata: ")}\r\n\r\n`],
])("data that comes as %s keeps every digit", async (type, frame) => {
  const data = `{"text":"${"é\u2028".repeat(2000)}","id":12345678901234567891}`;
  const server = await sessionServer((response) => {
    const { id } = JSON.parse(server.requests.findLast(({ body }) => body)?.body ?? "");
    const message = `{"jsonrpc":"2.0","id":${id},"result":{"content":[],"structuredContent":${data}}}`;
    response.setHeader("content-type", type).end(frame(message));
  });
  const { call } = await remoteHost(server.url);
  expect(JSON.stringify((await call("ask")).data)).toBe(data);
});

test.each<[string, (response: import("node:http").ServerResponse) => unknown, RegExp]>([
  ["ends its stream unanswered", (response) => response.setHeader("content-type", "text/event-stream").end(), /ended/],
  ["drops the connection", (response) => response.destroy(), /could not be used/],
  ["refuses the token", (response) => response.writeHead(401).end("Not made-up-token"), /HTTP 401.*Not \[redacted\]/],
  [
    "floods",
    (response) => response.setHeader("content-type", "application/json").end(" ".repeat(33 * 2 ** 20)),
    /32 MiB/,
  ],
])("a server that %s fails that call, and is not sent it twice", async (_, misbehave, text) => {
  let calls = 0;
  const server = await sessionServer((response, reply) => (++calls === 1 ? misbehave(response) : reply("Fine.")));
  const { call } = await remoteHost(server.url);
  expect(await call("ask")).toMatchObject({ status: "failure", text: expect.stringMatching(text) });
  expect([(await call("ask")).text, calls]).toEqual(["Fine.", 2]);
});

test.each(["before", "after"])("a call cancelled %s its stream opens leaves no connection open", async (when) => {
  const open = new Set<unknown>();
  const server = await sessionServer((response) => {
    if (when === "after") response.setHeader("content-type", "text/event-stream").flushHeaders();
    open.add(response.on("close", () => open.delete(response)));
  });
  const { call } = await remoteHost(server.url);
  const controller = new AbortController();
  const cancelled = call("ask", {}, { signal: controller.signal });
  await until(() => open.size === 1);
  controller.abort();
  expect((await cancelled).status).toBe("cancelled");
  await until(() => open.size === 0);
  expect(server.requests.at(-1)?.body).toContain("notifications/cancelled");
});

test("a header whose optional secret is unset is left out, and the log has the server's host", async () => {
  const server = await sessionServer((_, reply) => reply("Fine."));
  const w = world();
  const secrets = { KEY: { optional: true } };
  w.set("home", "remote", { runner: "mcp", url: server.url, headers: { "X-Key": "{{env.KEY}}" }, secrets });
  await pin(w, "remote");
  const { host, call } = await mcpHost(w);
  expect([(await call("ask")).text, (await call("ask")).text]).toEqual(["Fine.", "Fine."]);
  expect(server.requests.filter(({ headers }) => "x-key" in headers)).toEqual([]);
  await host.close();
  const { calls } = await (await openRegistry({ ...w, runners: [] })).log();
  expect(calls.map(({ hosts }) => hosts)).toEqual(Array(2).fill({ reached: [server.host], refused: [] }));
});

test("a set whose header would take a secret beyond its hosts is skipped", async () => {
  const server = await sessionServer(() => {});
  const w = world();
  const manifest = { runner: "mcp", url: server.url, headers: { Authorization: "{{env.KEY}}" } };
  w.set("home", "remote", { ...manifest, secrets: { KEY: { hosts: ["api.example.com"] } } });
  await expect(pin(w, "remote", env)).rejects.toThrow('"hosts" of KEY');
  w.set("home", "remote", { ...manifest, secrets: { KEY: { hosts: [server.host] } } });
  await pin(w, "remote", env);
  expect(server.requests[0]?.headers.authorization).toBe(env.KEY);
});

test("headers do not follow a redirect to another origin", async () => {
  const other = await sessionServer(() => {});
  const server = await loopback((_, response) => response.writeHead(307, { location: other.url }).end());
  expect((await remoteHost(server.url)).pinned.file).toBeUndefined();
  expect([server.requests.length > 0, other.requests]).toEqual([true, []]);
});

test("the SDK's server of the newer protocol is pinned as that, and its changes are heard", async () => {
  let tools: any[] = [tool("ask"), tool("broken", { inputSchema: { type: "string" } })];
  const handler = createMcpHandler(
    () => {
      const server = new Server({ name: "modern", version: "1" }, { capabilities: { tools: { listChanged: true } } });
      server.setRequestHandler("tools/list", () => ({ tools }));
      server.setRequestHandler("tools/call", () => ({ content: [{ type: "text", text: "Asked." }] }));
      return server;
    },
    { legacy: "reject" },
  );
  const server = await loopback(async ({ method, headers, body }, response) => {
    const answer = await handler.fetch(
      new Request(server.url, { method, headers: headers as any, body: body || undefined }),
    );
    response.writeHead(answer.status, Object.fromEntries(answer.headers));
    for await (const chunk of answer.body ?? []) response.write(chunk);
    response.end();
  });

  const { lock, call, names } = await remoteHost(server.url);
  expect([lock.era, names(), (await call("ask")).text]).toEqual(["modern", ["ask"], "Asked."]);
  tools = [tool("ask", { description: "Changed." })];
  handler.notify.toolsChanged();
  await until(async () => (await call("ask")).text.includes("pin remote"));
});
