import type { CallEvent, ContributedTool } from "@crystal-tools/host";
import { world } from "test-kit";
import { hostIn } from "test-kit/host";
import { describe, expect, test } from "vitest";
import { CLIENTS, connect, echoTool, rawClient } from "../connect.ts";

const DRAFT_7 = "http://json-schema.org/draft-07/schema#";
const outputSchema = { type: "object", properties: { count: { type: "integer" } }, required: ["count"] };
const definition = { name: "echo", description: "Counts.", schema: { type: "object" }, outputSchema };

describe.each(CLIENTS)("a call from the %s client", (kind) => {
  async function setUp(more: Partial<ContributedTool>) {
    return connect(
      await hostIn(world(), { tools: [echoTool({ pathArguments: [], ...more }).tool], approval: "full" }),
      kind,
    );
  }

  test("gets data as structured content, but not a failure's, which need not fit the listed schema", async () => {
    const { client, call } = await setUp({
      definition,
      readOnly: true,
      invoke: (data) => ({ text: "", data, failed: "why" in data }),
    });
    const { tools } = await client.listTools();
    expect(tools.find(({ name }) => name === "echo")).toMatchObject({
      outputSchema,
      annotations: { readOnlyHint: true },
    });
    expect(await call("echo", { count: 2 })).toMatchObject({ structuredContent: { count: 2 }, text: '{"count":2}' });
    expect(await call("echo", { why: "no" })).toMatchObject({ isError: true, text: '{"why":"no"}' });
  });

  test("is not told of a format, which it would check after the tool has run", async () => {
    const properties = { at: { type: "array", items: { format: "date-time" } }, format: { const: { format: 1 } } };
    const { client, call } = await setUp({
      definition: { ...definition, outputSchema: { type: "object", properties } },
      invoke: (data) => ({ text: "", data }),
    });
    const listed = (await client.listTools()).tools.find(({ name }) => name === "echo");
    expect(listed?.outputSchema?.properties).toEqual({ ...properties, at: { type: "array", items: {} } });
    expect(await call("echo", { at: ["2026-01-01T10:00:00"] })).toMatchObject({ isError: false });
  });

  test.for([
    [{ $schema: DRAFT_7, properties: { a: { items: [{ type: "string" }], additionalItems: false } } }, { a: ["x"] }],
    [{ properties: { a: { prefixItems: [{ type: "string" }], items: { type: "number" } } } }, { a: ["x", 1] }],
    [{ anyOf: [{ properties: { a: { type: "string" } } }, { required: ["b"] }] }, { a: null, b: 1 }],
  ])("takes the data that fits the author's schema %j", async ([given, data]) => {
    const { client, call } = await setUp({
      definition: { ...definition, outputSchema: { type: "object", ...given } as never },
      invoke: (data) => ({ text: "", data }),
    });
    await client.listTools();
    expect(await call("echo", data)).toMatchObject({ structuredContent: data });
  });

  test("gets data that is no object as text alone, and text tidied for a model", async () => {
    const { call } = await setUp({
      invoke: ({ word }) => (word ? { text: "\u001b[31mred\u001b[0m" } : { text: "", data: [1] }),
    });
    const list = await call("echo");
    expect([list.text, list.structuredContent]).toEqual(["[1]", undefined]);
    expect((await call("echo", { word: "colour" })).text).toBe("red");
  });

  test("is logged under its session's caller and the client's name, and a no comes with its reason", async () => {
    const events: CallEvent[] = [];
    const host = await hostIn(world(), { tools: [echoTool().tool], onCall: (event) => events.push(event) });
    const deny = () => ({ action: "accept", content: { decision: "deny", reason: "Not on a Friday." } });
    const { call } = await connect(host.session({ caller: "ada" }), kind, deny);
    expect((await call("echo")).text).toContain("Not on a Friday.");
    expect(events.at(-1)).toMatchObject({ record: { caller: "ada", client: "client", via: "form", status: "denied" } });
  });
});

test.for([
  ["gemini-cli-mcp-client", "[1, 2]", {}],
  ["gemini-cli-mcp-client", "42\n", {}],
  ["gemini-cli-mcp-client", "null", {}],
  ["gemini-cli-mcp-client", "42 files", undefined],
  ["another", "[1, 2]", undefined],
] as const)("beside the text that %s gets, %j, the structuredContent is %j", async ([name, text, expected]) => {
  const { tool } = echoTool({ invoke: () => ({ text }) });
  const { request } = rawClient(await hostIn(world(), { tools: [tool], approval: "full" }));
  await request("initialize", { protocolVersion: "2025-06-18", capabilities: {}, clientInfo: { name, version: "1" } });
  const { result } = await request("tools/call", { name: "echo", arguments: {} });
  expect([result.content, result.structuredContent]).toEqual([[{ type: "text", text }], expected]);
});

test.for([
  ["claude-code", false],
  ["codex-mcp-client", false],
  ["Visual Studio Code - Insiders", false],
  ["claude-code-router", true],
] as const)("whether %s gets the data and its schema is %s", async ([name, expected]) => {
  const { tool } = echoTool({ definition, pathArguments: [], invoke: (data) => ({ text: "", data }) });
  const { request } = rawClient(await hostIn(world(), { tools: [tool], approval: "full" }));
  await request("initialize", { protocolVersion: "2025-06-18", capabilities: {}, clientInfo: { name, version: "1" } });
  const listed = (await request("tools/list")).result.tools.find((each: any) => each.name === "echo");
  const { result } = await request("tools/call", { name: "echo", arguments: { count: 2 } });
  expect(["outputSchema" in listed, "structuredContent" in result]).toEqual([expected, expected]);
  expect(result.content).toEqual([{ type: "text", text: '{"count":2}' }]);
});
