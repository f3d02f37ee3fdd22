import { once } from "node:events";
import { until, world } from "test-kit";
import { hostIn } from "test-kit/host";
import { expect, test } from "vitest";
import { echoTool } from "../connect.ts";
import { serveOnHttp } from "./setup.ts";

const MiB = 2 ** 20;
const PING = '{"jsonrpc":"2.0","id":1,"method":"ping"}';

async function setUp(more: Parameters<typeof echoTool>[0] = {}) {
  const { tool, runs } = echoTool(more);
  return { runs, ...(await serveOnHttp(await hostIn(world(), { tools: [tool], approval: "full" }))) };
}

test("a request is judged by its headers, before its body is asked for", async () => {
  const { open, server } = await setUp();
  const { host, origin } = new URL(server.url);
  async function statusOf(token: string, headers: object = {}) {
    const { request } = open(token, { expect: "100-continue", "content-length": PING.length, ...headers });
    request.on("continue", () => request.end(PING)).flushHeaders();
    const [{ statusCode }] = await once(request, "response");
    expect(request.writableEnded).toBe(statusCode === 200);
    return statusCode;
  }

  expect(await statusOf("ada")).toBe(200);
  expect(await statusOf("ada", { origin })).toBe(200);
  expect(await statusOf("ada", { host: "localhost", origin: "https://localhost" })).toBe(200);
  for (const token of ["", "nobody"]) expect(await statusOf(token)).toBe(401);
  for (const foreign of ["https://elsewhere.example", "http://127.0.0.1:1", "null"]) {
    expect(await statusOf("ada", { origin: foreign })).toBe(403);
  }
  expect(await statusOf("ada", { host: "user@localhost" })).toBe(403);
  const rebound = host.replace("127.0.0.1", "elsewhere.example");
  expect(await statusOf("ada", { host: rebound, origin: `http://${rebound}` })).toBe(403);
  expect(await statusOf("ada", { "content-length": 65 * MiB })).toBe(413);
  expect((await fetch(`${origin}/healthz`)).status).toBe(200);
});

test("a body of no declared length is refused once it passes the limit, and one that is not JSON at its end", async () => {
  const { open } = await setUp();
  const huge = open("ada");
  huge.request.write('{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"arguments":{"word":"');
  for (let sent = 0; sent < 65; sent++) huge.request.write(Buffer.alloc(MiB, "x"));
  expect((await huge.reply).status).toBe(413);

  const broken = open("ada");
  broken.request.end("{ not json");
  expect(await broken.reply).toMatchObject({ status: 400, body: expect.stringContaining("-32700") });
});

test("a caller with too many requests open is refused until it drops some, and the others are served", async () => {
  const { open, call } = await setUp();
  const stalled = Array.from({ length: 512 }, () => open("bob", { expect: "100-continue" }).request);
  await Promise.all(stalled.map((request) => once(request, "continue")));

  expect((await call("bob")).message).toContain("too many requests");
  expect((await call("ada")).isError).toBe(false);
  for (const request of stalled) request.destroy();
  await until(async () => (await call("bob")).isError === false);
});

test("a long integer keeps its digits", async () => {
  const { call } = await setUp({ exactIntegers: true });
  expect((await call("ada", { n: JSON.rawJSON("9007199254740993") })).content[0].text).toBe('{"n":9007199254740993}');
});

test("a property that is mirrored in a header must agree with it", async () => {
  const schema = { type: "object", properties: { region: { type: "string", "x-mcp-header": "Region" } } };
  const { call, runs } = await setUp({
    definition: { name: "echo", description: "Repeats.", schema },
    pathArguments: [],
  });
  const withHeader = (value?: string) => call("ada", { region: "süd" }, {}, value ? { "mcp-param-region": value } : {});

  for (const value of [undefined, "nord", "=?base64?c8O8ZA?="]) expect((await withHeader(value)).code).toBe(-32020);
  expect(runs).toEqual([]);
  expect((await withHeader("=?base64?c8O8ZA==?=")).isError).toBe(false);
});

test("a body may start with a byte order mark, and a connection closes if its client asked for that", async () => {
  const { request } = (await setUp()).open("ada", { connection: "close" });
  const [{ statusCode, headers }] = await once(request.end(`\ufeff${PING}`), "response");
  expect([statusCode, headers.connection]).toEqual([200, "close"]);
});
