import { defineTool } from "@crystal-tools/contract";
import { isDefinedTool, toRunnerTool } from "@crystal-tools/contract/adapter";
import { callTool } from "@crystal-tools/contract/testing";
import { expect, test } from "vitest";
import { z } from "zod";

const about = { name: "tool", description: "A tool.", schema: { type: "object" }, invoke: () => "" } as const;
const DATE_TIME = { type: "string", format: "date-time" };

test("only what defineTool returned is a tool, and not a copy of it", () => {
  const tool = defineTool({ ...about });
  expect([tool, { ...tool }, about, null].map(isDefinedTool)).toEqual([true, false, false, false]);
});

test("a zod tool gives its schemas as JSON, and its data and progress to the host", async () => {
  const tool = toRunnerTool(
    defineTool({
      ...about,
      readOnly: true,
      schema: z.object({ times: z.int().default(2) }),
      outputSchema: z.object({ total: z.int(), at: z.date() }),
      invoke({ times }, { progress }) {
        progress("adding");
        return { total: times, at: new Date(0) };
      },
    }),
  );
  expect(tool).toMatchObject({
    readOnly: true,
    fillsDefaults: true,
    needsImages: false,
    classify: undefined,
    definition: { schema: { properties: { times: { default: 2 } } }, outputSchema: { properties: { at: DATE_TIME } } },
  });
  const heard: string[] = [];
  const output = await tool.invoke({}, { progress: (message: string) => heard.push(message) } as any);
  expect([output.data, heard]).toEqual([{ total: 2, at: "1970-01-01T00:00:00.000Z" }, ["adding"]]);
});

test.each([
  [{ schema: z.object({ count: z.bigint() }) }, /schema of "tool" cannot be written as JSON Schema: BigInt/],
  [{ outputSchema: { word: z.string() } }, /outputSchema of "tool".*z\.object/],
  [{ readOnly: "yes" }, /readOnly of "tool" must be true or false/],
  [{ classify: {} }, /classify of "tool" must be a function/],
  [{ invoke: undefined }, /needs an invoke/],
])("a tool that cannot be used says why: %#", (members, message) => {
  expect(() => toRunnerTool(defineTool({ ...about, ...members } as any))).toThrow(message);
});

const dated = defineTool({
  ...about,
  schema: z.object({ at: z.date(), more: z.array(z.union([z.date(), z.number()])).optional(), note: z.string() }),
  invoke: ({ at, more = [], note }) => [at, ...more, note].map((value) => value.valueOf()).join(),
});

test("a zod date is a date-time string to the model, and a Date to the tool", async () => {
  expect(toRunnerTool(dated).definition.schema).toMatchObject({ properties: { at: DATE_TIME } });
  const args = Object.freeze({ at: "1970-01-01T01:00:01+01:00", more: [7, "1970-01-02"], note: "1970-01-01" });
  expect((await callTool(dated, args as any)).text).toBe("1000,7,86400000,1970-01-01");
});

test.each(["5", "tomorrow", "2025-02-30T00:00:00Z", "2025-13-01", "2025-01-01T10:00:00"])(
  "%s is not taken for a date",
  async (at) => {
    expect((await callTool(dated, { at, note: "" } as any)).text).toContain("not valid. at:");
  },
);
