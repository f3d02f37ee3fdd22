import { loopback } from "test-kit";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { httpTool, okServer } from "./tool.ts";

const secret = 'fake/secret+8d41"c7';

beforeEach(() => void vi.stubEnv("ACME_KEY", secret));
afterEach(() => vi.unstubAllEnvs());

const headers = { Authorization: "Bearer {{env.ACME_KEY}}" };

test.each([200, 401])("a variable reaches the server, and neither the operator nor a %d shows it", async (status) => {
  const server = await loopback(({ url, headers, body }, response) =>
    response.writeHead(status).end(`${url} ${headers.authorization} ${body}`),
  );
  const { call, prepare } = await httpTool({
    method: "POST",
    url: `${server.url}/?key={{env.ACME_KEY}}`,
    headers,
    body: '["{{env.ACME_KEY}}", "{{note}}"]',
  });
  const note = "{{env.ACME_KEY}}";
  expect(JSON.stringify(await prepare({ note }))).not.toContain("8d41");
  expect((await call({ note })).text).toContain(`/?key=[redacted] Bearer [redacted] ["[redacted]", "${note}"]`);
  const [{ url, headers: sent, body }] = server.requests;
  expect([url, sent.authorization, JSON.parse(body)]).toEqual([
    `/?key=${encodeURIComponent(secret)}`,
    `Bearer ${secret}`,
    [secret, note],
  ]);
});

test.each(["ACME_UNSET", "toString"])(
  "%s, unset, is a failure that names it, once its section is kept",
  async (name) => {
    const server = await okServer();
    const { call } = await httpTool({ url: server.url, headers: { Key: `{{#login}}{{env.${name}}}{{/login}}` } });
    expect(await call({ login: "yes" })).toMatchObject({ status: "failure", text: expect.stringContaining(name) });
    expect(server.requests).toHaveLength(0);
    expect((await call()).status).toBe("success");
  },
);

test("a variable that cannot be a header is a failure that names it and does not show it", async () => {
  vi.stubEnv("ACME_KEY", `${secret}\n`);
  const { status, text } = await (await httpTool({ url: (await okServer()).url, headers })).call();
  expect([status, text.includes("ACME_KEY"), text.includes("8d41")]).toEqual(["failure", true, false]);
});

test("a secret that straddles the bound leaves no part of itself", async () => {
  const server = await loopback(({ url }, response) =>
    response.end("x".repeat(Number(url.slice(1))) + secret.repeat(20_000)),
  );
  const { call } = await httpTool({ url: `${server.url}/{{before}}`, headers });
  for (const before of [0, 1, 99_950, 99_995]) {
    const { text, truncated } = await call({ before: String(before) });
    expect([truncated, text.includes("fa")]).toEqual([true, false]);
  }
});

test("a secret that a broken connection cuts leaves no part of itself", async () => {
  const server = await loopback((_, { socket }) =>
    socket.end(`HTTP/1.1 200 OK\r\nContent-Length: 99\r\n\r\nkey: ${secret.slice(0, -1)}`),
  );
  expect((await (await httpTool({ url: server.url, headers })).call()).text).toMatch(/\nkey: $/);
});

test("an error does not describe a host that the environment gave", async () => {
  const server = await loopback((_, response) => response.socket.resetAndDestroy());
  vi.stubEnv("ACME_URL", `${server.url}/hook`);
  expect((await (await httpTool({ url: "{{env.ACME_URL}}" })).call()).text).toBe("The request failed: ECONNRESET.");
});

test("a short value is not redacted", async () => {
  vi.stubEnv("ACME_KEY", "4");
  const server = await loopback((_, response) => response.writeHead(404).end("a4b"));
  expect((await (await httpTool({ url: server.url, headers })).call()).text).toBe("HTTP 404\na4b");
});

test("an empty variable counts as unset", async () => {
  vi.stubEnv("ACME_KEY", "");
  const server = await okServer();
  const result = await (await httpTool({ url: server.url, headers })).call();
  expect([result.status, result.text, server.requests]).toEqual(["failure", expect.stringContaining("ACME_KEY"), []]);
});

test("the host's environment gives the variables and the proxy, and a link shows no secret", async () => {
  const origin = await okServer();
  const proxy = await loopback(({ url }, response) => response.setHeader("link", `<${url}&page=2>`).end());
  const env = { ACME_KEY: "another-made-up-key", HTTP_PROXY: proxy.url };
  const { hint } = await (await httpTool({ url: `${origin.url}/?key={{env.ACME_KEY}}` }, { env })).call();
  expect(proxy.requests).toMatchObject([{ url: `${origin.url}/?key=${env.ACME_KEY}` }]);
  expect(hint).toBe(`Link: <${origin.url}/?key=[redacted]&page=2>`);
});
