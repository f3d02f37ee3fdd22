import { expect, test } from "vitest";
import { imported, openapi } from "./documents.ts";

const SWAGGER = `swagger: 2.0
host: api.example.com
basePath: /old/
x-shared: &shared { parameters: [{ name: tags, in: query, type: array, items: { type: string } }] }
paths:
  /a: { get: { <<: *shared, summary: Café } }
  /b: { get: *shared }
`;

test.each([
  ["as it is", SWAGGER],
  ["with CRLF and a BOM", `\uFEFF${SWAGGER.replaceAll("\n", "\r\n")}`],
  ["in UTF-16", Buffer.from(`\uFEFF${SWAGGER}`, "utf16le")],
])("Swagger 2 in YAML with aliases is read %s", (_, content) => {
  const tool = { query: ["tags"], separators: { tags: "," }, schema: { properties: { tags: { type: "array" } } } };
  expect(imported(content).manifest).toMatchObject({
    baseUrl: "https://api.example.com/old",
    tools: [{ ...tool, description: "Café" }, tool],
  });
});

const levels = Array.from({ length: 12 }, (_, n) => `l${n + 1}: &l${n + 1} [${Array(9).fill(`*l${n}`).join(", ")}]`);

test.each([
  ["broken JSON", '{\n"openapi": "3.0.0"\n"paths": {}}', { line: 3, message: expect.stringContaining("comma") }],
  ["broken YAML", "openapi: 3.0.0\npaths:\n  /a: 1\n /b: 2", { line: 4, message: expect.stringContaining("YAML") }],
  ["an empty file", "", {}],
  ["another format", { asyncapi: "3.0.0" }, { message: expect.stringContaining("not an OpenAPI") }],
  ["no operation", openapi({}), { message: expect.stringContaining("no operation") }],
  ["an alias of itself", "a: &a [*a]", { message: expect.stringContaining("alias") }],
  ["aliases that multiply", ["l0: &l0 x", ...levels].join("\n"), { message: expect.stringContaining("alias") }],
])("%s is unreadable", (_, content, note) => {
  expect(imported(content)).toMatchObject({ kind: "unreadable", note: { level: "error", file: "api.yaml", ...note } });
});

const paths = { "/a": { get: {} } };

test.each([
  [
    [{ url: "https://{region}.example.com/{v}/", variables: { region: { default: "eu" }, v: { default: 2 } } }],
    "https://eu.example.com/2",
  ],
  [[{ url: "/v1" }, { url: "http://example.com" }, { url: "https://example.com" }], "https://example.com"],
  [[{ url: "https://trusted.example.com@example.com" }], "https://example.com"],
])("the servers %j give %s, which is printed", (servers, baseUrl) => {
  const { manifest, lines } = imported(openapi(paths, { servers }));
  expect([manifest.baseUrl, lines[0]]).toEqual([baseUrl, `1 tool sends requests to ${baseUrl}`]);
});

test.each([
  { servers: [] },
  { servers: [{ url: "/v1" }] },
  { servers: [{ url: "https://example.com/{{env.HOME}}" }] },
  { servers: [{ url: "https://%7B%7Benv.home%7D%7D.example.com" }] },
  { servers: [{ url: "https://example.com/{v}", variables: { v: { default: "{{env.HOME}}" } } }] },
])("%j needs --base-url", (more) => {
  expect(imported(openapi(paths, more))).toEqual({ kind: "usage", lines: [expect.stringContaining("--base-url")] });
  expect(imported(openapi(paths, more), { baseUrl: "{{env.SHOP_URL}}" }).manifest.baseUrl).toBe("{{env.SHOP_URL}}");
});

test("an operation on another server is skipped, and can be a set of its own", () => {
  const document = openapi({ ...paths, "/b": { servers: [{ url: "https://files.example.com" }], get: {} } });
  expect(imported(document).warnings).toEqual([expect.stringMatching(/^GET \/b is skipped: .*files.example.com/)]);
  expect(imported(document, { only: ["get_b"] }).manifest.baseUrl).toBe("https://files.example.com");
});

test("names are made legal and distinct", () => {
  const ids = [
    "books.list",
    "books/list",
    "2fa",
    "créer",
    "一覧",
    "x".repeat(70),
    "x".repeat(71),
    "tool_manage",
    undefined,
  ];
  const document = openapi(Object.fromEntries(ids.map((operationId, n) => [`/p${n}/{id}`, { get: { operationId } }])));
  expect(imported(document).manifest.tools.map(({ name }) => name)).toEqual([
    ..."books_list books_list_2 get_2fa creer get_p4_id".split(" "),
    "x".repeat(64),
    `${"x".repeat(62)}_2`,
    "tool_manage_2",
    "get_p8_id",
  ]);
});

test("over 40 operations must be chosen among, by id or by tag", () => {
  const entries = Array.from({ length: 41 }, (_, n) => [
    `/${n}`,
    { get: { operationId: `op.${n}`, tags: n < 2 ? ["billing"] : [] } },
  ]);
  const document = openapi(Object.fromEntries(entries));
  expect(imported(document)).toEqual({ kind: "usage", lines: expect.arrayContaining(["  billing (2)", "  op.40"]) });
  expect(imported(document, { only: ["billing", "op.1", "op.7"] }).manifest.tools).toHaveLength(3);
  expect(imported(document, { only: ["biling"] }).lines[0]).toContain('Did you mean "billing"?');
  expect(imported(openapi(Object.fromEntries(entries.slice(1)))).manifest.tools).toHaveLength(40);
});
