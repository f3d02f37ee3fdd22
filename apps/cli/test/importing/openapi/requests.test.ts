import { expect, test } from "vitest";
import { imported, installed, jsonBody, object, openapi, STRING } from "./documents.ts";

const LIST = { type: "array", items: STRING };
const parameter = (place: string, name: string, more: object = {}) => ({ in: place, name, schema: STRING, ...more });
const one = (method: string, operation: object, path = "/x", more: object = {}) =>
  openapi({ [path]: { [method]: { operationId: "op", ...operation } } }, more);

test("each parameter reaches its place, even where names repeat", async () => {
  const parameters = [
    parameter("query", "id"),
    parameter("header", "X-Trace"),
    parameter("header", "Accept"),
    parameter("query", "each", { schema: LIST }),
    parameter("query", "joined", { schema: LIST, style: "pipeDelimited" }),
    parameter("query", "page", { schema: object({ size: { type: "integer" } }) }),
  ];
  const item = { parameters: [parameter("query", "id", { required: true })], get: { operationId: "op", parameters } };
  const { send } = await installed(openapi({ "/x/{id}": item }));
  const args = { path_id: "a/b", id: "c", "X-Trace": "t", each: ["1", "2"], joined: ["3", "4"], size: 5 };
  expect(await send("op", args)).toMatchObject({
    line: "GET /x/a%2Fb?id=c&each=1&each=2&joined=3%7C4&size=5",
    headers: { "x-trace": "t", accept: "*/*" },
  });
  expect((await send("op", { path_id: "a" })).headers).not.toHaveProperty("x-trace");
});

test("a parameter that is the whole path reaches no other operation", async () => {
  const { send } = await installed(one("delete", {}, "/{id}"));
  expect((await send("op", { id: "admin/users?all=1" })).line).toBe("DELETE /admin%2Fusers%3Fall%3D1");
});

test.each([
  ["post", { allOf: [object({ a: STRING }), object({ b: STRING })] }, { a: "1", b: "2" }, { a: "1", b: "2" }],
  ["post", object({ id: { ...STRING, readOnly: true }, a: STRING }, { required: ["id"] }), { a: "1" }, { a: "1" }],
  ["post", object({ id: STRING }), { body: { id: "8" } }, { id: "8" }],
  ["put", LIST, { body: ["a"] }, ["a"]],
  ["put", { oneOf: [object({ a: STRING }), object({ b: STRING })] }, { body: { a: "1" } }, { a: "1" }],
  ["delete", object({ a: STRING }), { body: { a: "1" } }, { a: "1" }],
])("a %s of %j takes %j", async (method, schema, args, body) => {
  const { send } = await installed(one(method, jsonBody(schema, "application/merge-patch+json"), "/x/{id}"));
  const headers = { "content-type": "application/merge-patch+json" };
  expect(await send("op", { id: "7", ...args })).toMatchObject({ line: `${method.toUpperCase()} /x/7`, headers, body });
});

test.each([
  [{ type: "http", scheme: "Bearer" }, { headers: { authorization: "Bearer made-up-token" } }],
  [{ type: "oauth2" }, { headers: { authorization: "Bearer made-up-token" } }],
  [{ type: "http", scheme: "basic" }, { headers: { authorization: "Basic made-up-token" } }],
  [{ type: "apiKey", in: "header", name: "key" }, { headers: { key: "made-up-token" } }],
  [{ type: "apiKey", in: "cookie", name: "key" }, { headers: { cookie: "key=made-up-token" } }],
  [{ type: "apiKey", in: "query", name: "key" }, { line: "GET /x?key=made-up-token" }],
])("%j is filled from the set's variable", async (scheme, sent) => {
  const parameters = scheme.in ? [parameter(scheme.in, "key", { required: true })] : [];
  const securitySchemes = { scheme, certificate: { type: "mutualTLS" } };
  const more = { security: [{ certificate: [] }, { scheme: [] }], components: { securitySchemes } };
  const { send, lines, manifest } = await installed(one("get", { parameters }, "/x", more));
  expect(await send("op")).toMatchObject(sent);
  expect(manifest.secrets).toEqual(["MY_SHOP_TOKEN"]);
  expect(lines[1]).toMatch(/^Set MY_SHOP_TOKEN to .*http:\/\/127\.0\.0\.1/);
});

test("an operation that needs no token is sent none, and one that needs two gets both", async () => {
  const key = (name: string) => ({ type: "apiKey", in: "header", name });
  const paths = {
    "/open": { get: { security: [] } },
    "/shut": { get: {} },
    "/vague": { get: { security: [{ c: [] }] } },
  };
  const more = { security: [{ a: [], b: [] }], components: { securitySchemes: { a: key("a"), b: key("b") } } };
  const { send } = await installed(openapi(paths, more), { MY_SHOP_TOKEN_2: "made-up-id" });
  expect((await send("get_shut")).headers).toMatchObject({ a: "made-up-token", b: "made-up-id" });
  for (const name of ["get_open", "get_vague"]) expect((await send(name)).headers).not.toHaveProperty("a");
});

test("where a token is optional, the tool works without it", async () => {
  const components = {
    securitySchemes: { a: { type: "http", scheme: "bearer" }, b: { type: "apiKey", in: "query", name: "b" } },
  };
  const document = one("get", { security: [{ a: [], b: [] }, {}] }, "/x", { components });
  const signedIn = await (await installed(document, { MY_SHOP_TOKEN_2: "made-up" })).send("op");
  expect(signedIn).toMatchObject({ line: "GET /x?b=made-up", headers: { authorization: "Bearer made-up-token" } });
  const { line, headers } = await (await installed(document, { MY_SHOP_TOKEN: undefined })).send("op");
  expect([line, headers.authorization]).toEqual(["GET /x", undefined]);
});

test.each([
  [{ "application/xml": {}, "application/json": {} }, "application/json, */*;q=0.1"],
  [{ "application/json": {} }, undefined],
])("beside a success that is never JSON, one of %j asks for %s", (content, accept) => {
  const responses = { 200: { content }, 202: { content: { "text/plain": {} } } };
  expect(imported(one("get", { responses })).manifest.tools[0].headers?.Accept).toBe(accept);
});

test("a tool asks for JSON where there is a choice, writes deep objects, and shows the declared headers", async () => {
  const responses = {
    200: { headers: { "X-Next": {}, "Content-Type": {} }, content: { "application/xml": {}, "application/json": {} } },
    429: { headers: { "x-next": {}, "X-Reset": {} } },
  };
  const parameters = [parameter("query", "filter", { style: "deepObject", schema: object({ a: STRING }) })];
  const { send, manifest, warnings } = await installed(one("get", { parameters, responses }));
  const sent = { line: "GET /x?filter%5Ba%5D=1", headers: { accept: "application/json" } };
  expect(await send("op", { filter: { a: "1" } })).toMatchObject(sent);
  expect([manifest.tools[0].responseHeaders, warnings]).toEqual([["x-next", "X-Reset"], []]);
});

test("no text of the document reads a variable", async () => {
  const tag = "{{env.OTHER}}";
  const parameters = [parameter("query", tag), parameter("header", "env.OTHER"), parameter("header", tag)];
  const operation = {
    summary: tag,
    parameters,
    security: [{ key: [] }],
    ...jsonBody({}, `application/json; a=${tag}`),
  };
  Object.assign(operation.requestBody.content, { "application/json": {} });
  const components = { securitySchemes: { key: { type: "apiKey", in: "query", name: tag } } };
  const document = one("post", operation, `/${tag}/{${tag}}/{{#a}}/{env.OTHER}`, { components });
  const { send } = await installed(document, { OTHER: "another-secret" });
  const sent = await send("op", { env_OTHER: "a", header_env_OTHER: "b", body: 1 });
  expect(sent).toMatchObject({ line: expect.stringMatching(/^POST \/%7Ba%7D\//) });
  expect(JSON.stringify(sent)).not.toContain("another-secret");
});

test.each([
  [jsonBody(object({ a: { $ref: "https://example.invalid/a.json" } })), "nothing is fetched"],
  [jsonBody({ $ref: "#/nowhere" }), "leads to nothing"],
  [{ parameters: [parameter("cookie", "session", { required: true })] }, '"session"'],
])("an operation with %j is named and skipped", (operation, reason) => {
  const { manifest, warnings } = imported(openapi({ "/x": { get: {}, post: { operationId: "odd", ...operation } } }));
  expect(manifest.tools).toMatchObject([{ name: "get_x", readOnly: true }]);
  expect(warnings).toEqual([expect.stringMatching(new RegExp(`^odd \\(POST /x\\) is skipped: .*${reason}`))]);
});

test("an optional parameter that cannot be sent costs only itself, and an odd name is pointed out", () => {
  const filter = parameter("query", "filter", { style: "pipeDelimited", schema: object({ a: STRING }) });
  const { manifest, warnings } = imported(one("get", { parameters: [filter, parameter("query", "$top")] }));
  expect(manifest.tools).toMatchObject([{ query: ["$top"] }]);
  expect(warnings).toEqual([expect.stringContaining('"filter"'), expect.stringContaining('"$top"')]);
});
