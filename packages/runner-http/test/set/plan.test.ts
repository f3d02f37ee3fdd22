import { httpSetRunner } from "@crystal-tools/runner-http";
import { expect, test } from "vitest";

async function plan(set: object, tool: object = {}) {
  const schema = { type: "object", properties: { id: {} } };
  const tools = [{ name: "fetch", description: "A tool.", schema, path: "/x/{{id}}", ...tool }];
  const fields = JSON.parse(JSON.stringify({ baseUrl: "https://api.example.com", tools, ...set }));
  const problems = [];
  const planned = await httpSetRunner().plan({ name: "acme", fields, report: (problem) => problems.push(problem) });
  return { planned, problems: problems.map(({ level, at, message }) => `${level} ${at.join(".")}: ${message}`) };
}

const secret = { Key: "{{env.ACME_KEY}}" };

test("a set needs trust, and says where it sends which variables", async () => {
  expect((await plan({ headers: secret }, { method: "delete", readOnly: false })).planned).toMatchObject({
    needsTrust: expect.any(String),
    tools: [{ name: "fetch", readOnly: false }],
    summary: [
      "Sends requests to https://api.example.com",
      expect.stringContaining("ACME_KEY"),
      "fetch: DELETE /x/{{id}}",
    ],
  });
});

test.each([
  [{ baseUrl: undefined }, {}, /^error baseUrl: .*required/],
  [{ baseUrl: "api.example.com" }, {}, /^error baseUrl: .*https/],
  [{ baseUrl: "https://api.example.com?key=1" }, {}, /^error baseUrl: .*"path"/],
  [{ baseUrl: "https://{{id}}.example.com", headers: secret }, {}, /^error tools.0: .*pick the host/],
  [{ headers: { Key: "{{ env.ACME_KEY }}" } }, {}, /^error headers.Key: .*without spaces/],
  [{ headers: { Key: "{{ACME_KEY}}" } }, {}, /^error tools.0.schema: "ACME_KEY" is not in/],
  [{ tools: [] }, {}, /^error tools: .*empty/],
  [{ tools: ["fetch"] }, {}, /^error tools.0: .*object/],
  [{}, { path: undefined }, /^error tools.0.path: .*required/],
  [{}, { path: "https://other.example.com/x" }, /^error tools.0.path: .*baseUrl/],
  [{}, { path: "/{{di}}" }, /^error tools.0.path: "di" is not in/],
  [{}, { path: "/{{#id}}" }, /^error tools.0.path: .*never closed/],
  [{}, { method: "FETCH" }, /^error tools.0.method/],
  [{}, { query: ["id", "stat"] }, /^error tools.0.query.1: "stat" is not in/],
  [{}, { separators: { id: 1 } }, /^error tools.0.separators.id: .*string/],
  [{}, { body: "{{id}}" }, /^error tools.0.body: .*is not in/],
  [{}, { readOnly: "yes" }, /^error tools.0.readOnly/],
])("%j with a tool of %j is skipped, with one error", async (set, tool, error) => {
  expect(await plan(set, tool)).toEqual({ planned: undefined, problems: [expect.stringMatching(error)] });
});

test("pathArguments at the root fence each tool that has them, with a warning", async () => {
  expect(await plan({ pathArguments: ["id", "other"] })).toMatchObject({
    planned: { tools: [{ pathArguments: ["id"] }] },
    problems: [expect.stringMatching(/^warning pathArguments: .*Move/)],
  });
});

test("a tool's key at the root is pointed out", async () => {
  expect((await plan({ encoding: "form", response_headers: ["Link"], headers: {} })).problems).toEqual([
    expect.stringMatching(/^advice encoding: Ignored/),
    expect.stringMatching(/^advice response_headers: Ignored/),
  ]);
});

test("a placeholder in single braces, and a property that is never sent, are pointed out", async () => {
  const { planned, problems } = await plan({}, { path: "/x/{id}" });
  expect(planned.tools).toHaveLength(1);
  expect(problems).toEqual([
    expect.stringMatching(/^warning tools.0.path: .*\{\{id\}\}/),
    expect.stringMatching(/^advice tools.0.schema.properties.id: .*never sent/),
  ]);
});

test.each([
  ["https://ada:made-up@word@example.com/v1", "https://***@example.com/v1"],
  ["https://example.com/@ada", "https://example.com/@ada"],
  ["https://example.com\\@ada", "https://example.com\\@ada"],
])("the base URL %s is shown as %s", async (baseUrl, url) => {
  const fields = { baseUrl, tools: [{ name: "a", description: "", schema: {}, path: "" }] };
  const plan = await httpSetRunner().plan({ fields, report() {} } as any);
  expect([plan?.summary?.[0], plan?.remote?.url]).toEqual([`Sends requests to ${url}`, url]);
});
