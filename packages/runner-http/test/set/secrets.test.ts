import { loopback } from "test-kit";
import { expect, test, vi } from "vitest";
import { httpSet, okServer } from "../tool.ts";

const headers = { Authorization: "Bearer {{env.KEY}}", "X-Kept": "yes" };

test.for([
  [{}, "/x?a=1&b=2", undefined],
  [{ KEY: "" }, "/x?a=1&b=2", undefined],
  [{ KEY: "made-up" }, "/x?key=made-up&a=1&again=made-up&b=2", "Bearer made-up"],
] as const)("with %j, what needs an optional secret is sent only if it is set", async ([env, url, authorization]) => {
  const server = await okServer();
  const set = { baseUrl: server.url, headers, secrets: { KEY: { optional: true } } };
  const tool = { path: "/x?key={{env.KEY}}&a={{a}}&again={{env.KEY}}", query: ["b"], properties: { a: {}, b: {} } };
  await (await httpSet(set, tool, { env })).call({ a: 1, b: 2 });
  const [{ url: sent, headers: got }] = server.requests;
  expect([sent, got.authorization, got["x-kept"]]).toEqual([url, authorization, "yes"]);
});

test("a path cannot do without its optional secret", async () => {
  const set = { baseUrl: (await okServer()).url, secrets: { KEY: { optional: true } } };
  const { call } = await httpSet(set, { path: "/bot{{env.KEY}}/x" }, { env: {} });
  expect((await call()).text).toContain("KEY is not set");
});

test("a secret with hosts is not shown to a proxy on its way to loopback", async () => {
  const [server, proxy] = [await okServer(), await okServer()];
  for (const secrets of [{ KEY: { hosts: [server.host] } }, ["KEY"]]) {
    const env = { KEY: "made-up", http_proxy: proxy.url };
    await (await httpSet({ baseUrl: server.url, headers, secrets }, {}, { env })).call();
    expect([server.requests.length, proxy.requests.length]).toEqual([1, Array.isArray(secrets) ? 1 : 0]);
  }
});

test("a secret with hosts goes to no other", async () => {
  const [listed, other] = [await okServer(), await okServer()];
  for (const { url } of [listed, other]) {
    const set = { baseUrl: url, headers, secrets: { KEY: { hosts: [listed.host] } } };
    const { text } = await (await httpSet(set, {}, { env: { KEY: "made-up" } })).call();
    expect(text).toMatch(url === listed.url ? "ok" : 'KEY may go only to its "hosts"');
  }
  expect([listed.requests[0]?.headers.authorization, other.requests]).toEqual(["Bearer made-up", []]);
});

test("a redirect to another host is followed, unless its URL repeats a secret with hosts", async () => {
  const other = await okServer();
  const listed = await loopback(({ url }, response) => response.writeHead(302, { location: other.url + url }).end());
  const set = { baseUrl: listed.url, headers, secrets: { KEY: { hosts: [listed.host] } } };
  const tool = { path: "/x{{#signed}}?key={{env.KEY}}{{/signed}}", properties: { signed: { type: "boolean" } } };
  const { call } = await httpSet(set, tool, { env: { KEY: "made up/é" } });
  expect([(await call()).text, (await call({ signed: true })).text]).toEqual(["ok", expect.stringContaining("hosts")]);
  expect(other.requests.map(({ url }) => url)).toEqual(["/x"]);
});

test("nobody is asked about a call that needs an unset variable, unless its section is left out", async () => {
  const operator = vi.fn(() => "once");
  const tool = { path: "/x{{#signed}}?key={{env.KEY}}{{/signed}}", properties: { signed: { type: "boolean" } } };
  const { host } = await httpSet({ baseUrl: (await okServer()).url }, tool, { env: {}, operator });
  const call = (signed: boolean) => host.call({ name: "fetch", arguments: { signed } });
  expect(await call(true)).toMatchObject({ status: "failure", text: expect.stringContaining("KEY is not set") });
  expect(operator).not.toHaveBeenCalled();
  expect([(await call(false)).text, operator.mock.calls.length]).toEqual(["ok", 1]);
});
