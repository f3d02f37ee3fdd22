import * as fc from "fast-check";
import { expect, test } from "vitest";
import { httpTool, okServer, optional } from "../tool.ts";

test("any text reaches the server as one segment and one query value", async () => {
  const server = await okServer();
  const { call } = await httpTool({ url: `${server.url}/items/<{{v}}>/notes?q={{v}}&page=1` });
  const anyText = fc.oneof(fc.string({ unit: "binary" }), fc.string({ unit: "binary-ascii" }));
  await fc.assert(
    fc.property(anyText, async (v) => {
      expect((await call({ v })).status).toBe("success");
      const url = new URL(server.requests.at(-1).url, server.url);
      expect(url.pathname.split("/").map(decodeURIComponent)).toEqual(["", "items", `<${v}>`, "notes"]);
      expect(Object.fromEntries(url.searchParams)).toEqual({ q: v, page: "1" });
    }),
  );
});

test.each([
  ["/{{a}}", { a: "x/y z#" }, "/x/y%20z%23"],
  ["/{{a}}", { a: "items?state=open&after=a%3D/../b c#d" }, "/items?state=open&after=a%3D/../b%20c%23d"],
  ["/{{a}}?q={{b}}#top", { a: "x?page=2", b: "y" }, "/x?page=2&q=y"],
  ["{{a}}", { a: "/x?page=2" }, "/x?page=2"],
  ["/v1/{{a}}", { a: "x?page=2" }, "/v1/x%3Fpage%3D2"],
  ["/x/{{a}}", { a: "" }, "/x/"],
  ["/{{a}}?q={{b}}", { a: "x/y", b: "x/y" }, "/x/y?q=x%2Fy"],
  ["/{{a}}{{#b}}?q={{b}}{{/b}}", { a: "x/y" }, "/x/y"],
  ["/v1/{{a}}", { a: "x/y" }, "/v1/x%2Fy"],
  ["/{{a}}/{{b}}", { a: "x/y", b: "../z" }, "/x%2Fy/..%2Fz"],
  ["/{{a}}.json", { a: "." }, "/..json"],
  ["/{{a}}", { a: "%2e%2e\\.." }, "/%252e%252e%5C.."],
  ["/old/../{{a}}?q={{b}}", { a: "x", b: ".." }, "/x?q=.."],
  ["/x/{{a}}", { a: "\ud83e" }, "/x/%EF%BF%BD"],
  ["{{a}}?q=1", { a: "/x/y z" }, "/x/y%20z?q=1"],
  ["{{a}}", {}, "/"],
])("%s with %j asks for %s, as an ordinary call", async (path, args, sent) => {
  const server = await okServer();
  const { call, prepare } = await httpTool({ url: server.url + path, params: [optional("a"), optional("b")] });
  expect((await prepare(args)).request.authority).toBe("workspace");
  await call(args);
  expect(server.requests.map(({ url }) => url)).toEqual([sent]);
});

test.each([
  ["/x/{{a}}/y", { a: "." }],
  ["/x/{{a}}?q=1", { a: ".." }],
  ["/x/{{a}}{{b}}", { a: ".", b: "." }],
  ["/x/.{{a}}", { a: "." }],
  ["/x/%{{a}}", { a: "2E" }],
  ["/x/{{a}} \n", { a: ".." }],
  ["\\x\\{{a}}\\", { a: ".." }],
  ["/{{a}}", { a: "x/../y" }],
  ["{{a}}", { a: "/x/.." }],
  ["/{{a}}", { a: "x/..?q=1" }],
  ["/x/{{a}}", { a: "" }],
  ["/x/{{a}}/y?q=1", { a: "" }],
  ["/x/{{a}}{{b}}", { a: "", b: "" }],
  ["/{{a}}", { a: "" }],
])("%j with %j is invalid before anyone is asked", async (path, args) => {
  const server = await okServer();
  const { prepare } = await httpTool({ url: server.url + path });
  const { result } = await prepare(args);
  expect(result).toMatchObject({ status: "invalid", text: expect.stringMatching(/"a".*segment/) });
});

test("integers beyond 2^53 keep their digits", async () => {
  const server = await okServer();
  const params = ["id", "n"].map((name) => ({ name, type: "integer" }));
  const { call } = await httpTool({ method: "POST", url: `${server.url}/x/{{id}}`, params });
  await call('{"id": 9007199254740993, "n": 9007199254740995}');
  expect(server.requests).toMatchObject([{ url: "/x/9007199254740993", body: '{"n":9007199254740995}' }]);
});

test("a default beyond 2^53 keeps its digits", async () => {
  const server = await okServer();
  const params = [{ name: "id", type: "integer", default: "9007199254740993" }];
  await (await httpTool({ url: `${server.url}/x/{{id}}`, params })).call();
  expect(server.requests).toMatchObject([{ url: "/x/9007199254740993" }]);
});

test("a value before the @ is a user's name, and the host stays fixed", async () => {
  const server = await okServer();
  const { call, prepare } = await httpTool({ url: `http://{{user}}:{{password}}@${server.host}/` });
  const args = { user: "a@b", password: "p/#?:" };
  expect((await prepare(args)).request.authority).toBe("workspace");
  await call(args);
  expect(server.requests[0].headers.authorization).toBe(`Basic ${btoa("a@b:p/#?:")}`);
});

test.each(["example.com/x", "ftp://127.0.0.1/{{a}}", "http://", ""])("the URL %j omits its tool", async (url) => {
  expect((await httpTool({ url })).notes).toMatchObject([{ code: "bad-url", tool: "fetch", line: 5 }]);
});

test.each([
  ["/x/{{a}}.json?q={{a}}", "", "/x/.json?q="],
  ["/{{a}}", "x/", "/x/"],
  ["{{a}}", "/", "/"],
])("%s takes a required %j, which leaves out no segment", async (path, a, sent) => {
  const server = await okServer();
  await (await httpTool({ url: server.url + path })).call({ a });
  expect(server.requests).toMatchObject([{ url: sent }]);
});

test("a whole path cannot repeat a key of the tool's own query", async () => {
  const { call } = await httpTool({ url: `${(await okServer()).url}/{{a}}?scope=read` });
  expect((await call({ a: "x?sc%6Fpe=write" })).status).toBe("invalid");
});

test("a null takes the default in a placeholder, and still drops a section", async () => {
  const server = await okServer();
  const params = [{ name: "n", type: "integer", default: 5 }];
  await (await httpTool({ url: `${server.url}/x?n={{n}}{{#n}}&given{{/n}}`, params })).call({ n: null });
  expect(server.requests).toMatchObject([{ url: "/x?n=5" }]);
});
