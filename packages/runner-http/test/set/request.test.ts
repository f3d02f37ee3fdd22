import { expect, test } from "vitest";
import { httpSet, okServer } from "../tool.ts";

const properties = { id: {}, "page[size]": {}, label: {}, note: {} };

test.each([
  [{ path: "/x/{{id}}" }, { id: "a/b?c" }, "GET /v1/x/a%2Fb%3Fc "],
  [{ path: "x" }, {}, "GET /v1/x "],
  [{ path: "" }, {}, "GET /v1 "],
  [{ path: "/x{{#id}}/{{id}}{{/id}}" }, {}, "GET /v1/x "],
  [
    { query: ["label", "id", "note"] },
    { label: ["a&b", null, 2], id: false },
    "GET /v1/x?label=a%26b&label=2&id=false ",
  ],
  [{ query: ["label", "id", "note"] }, { label: [], id: null, note: "" }, "GET /v1/x?note= "],
  [{ path: "/x?v=2", query: ["page[size]"] }, { "page[size]": 5 }, "GET /v1/x?v=2&page%5Bsize%5D=5 "],
  [
    { path: "/x/{{id}}", query: ["label", "note"], separators: { id: ",", label: "|", note: "," } },
    { id: [1, 2], label: ["a", "b"], note: [] },
    "GET /v1/x/1%2C2?label=a%7Cb ",
  ],
  [{ query: ["id"] }, '{"id":9007199254740993}', "GET /v1/x?id=9007199254740993 "],
  [
    { method: "post", path: "/{{id}}", query: ["label"], headers: { Size: "{{page[size]}}" } },
    { id: 7, label: "a", "page[size]": 1, note: { deep: [1] } },
    'POST /v1/7?label=a {"note":{"deep":[1]}}',
  ],
  [{ method: "PUT", body: "note" }, { note: "text", id: 7 }, 'PUT /v1/x "text"'],
  [{ method: "DELETE", body: "note" }, { note: [1] }, "DELETE /v1/x [1]"],
  [{ method: "PUT", body: "note" }, { id: 7 }, "PUT /v1/x "],
])("%j with %j sends %s", async (fields, args, sent) => {
  const server = await okServer();
  await (await httpSet({ baseUrl: `${server.url}/v1/` }, { properties, ...fields })).call(args);
  expect(server.requests.map(({ method, url, body }) => `${method} ${url} ${body}`)).toEqual([sent]);
});

test.each([{}, { id: "" }, { id: null }, { id: ".." }])("%j cannot reach the collection", async (args) => {
  const server = await okServer();
  const { call } = await httpSet({ baseUrl: server.url }, { properties, method: "DELETE", path: "/items/{{id}}" });
  expect([(await call(args)).status, server.requests]).toEqual(["invalid", []]);
});

test("a tool's header replaces the set's, whose variable it then does not need", async () => {
  const server = await okServer();
  const headers = { Authorization: "Bearer {{env.ACME_UNSET}}", Accept: "text/csv" };
  await (await httpSet({ baseUrl: server.url, headers }, { headers: { authorization: "Guest" } })).call();
  expect(server.requests).toMatchObject([{ headers: { authorization: "Guest", accept: "text/csv" } }]);
});

test("a path cannot add to a host that the environment gives", async () => {
  const server = await okServer();
  const options = { env: { ACME_URL: server.url } };
  await (await httpSet({ baseUrl: "{{env.ACME_URL}}" }, { path: "@localhost/x" }, options)).call();
  expect(server.requests).toMatchObject([{ url: "/@localhost/x" }]);
});
