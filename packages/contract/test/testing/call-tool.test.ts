import { defineTool } from "@crystal-tools/contract";
import { callTool, classifyCall, testContext } from "@crystal-tools/contract/testing";
import { expect, test } from "vitest";
import { z } from "zod";

const about = { name: "tool", description: "A tool.", schema: { type: "object" } } as const;
const answering = (invoke: () => any) => callTool(defineTool({ ...about, invoke }), {});

test.each([
  ["words", { text: "words", failed: false }],
  [
    { text: "no", failed: true },
    { text: "no", failed: true },
  ],
  [{}, { text: "", failed: false }],
  [undefined, { text: "", failed: false }],
])("the answer %j is read", async (answer, expected) => {
  expect(await answering(() => answer)).toEqual({ ...expected, images: [] });
});

test.each([
  [3, "a number"],
  [null, "null"],
  [[1].values(), "generator"],
  [(async function* () {})(), "generator"],
  [Buffer.from("a"), "bytes"],
  [{ passed: 3, failed: 0 }, "{ data:"],
  [{ text: "Here.", data: () => 1 }, "cannot be written as JSON"],
  [{ text: 3 }, '"text"'],
  [{ failed: "yes" }, '"failed"'],
  [{ images: [{}] }, "invokeMultimodal"],
])("the answer %j is a failure that says what to return", async (answer, words) => {
  expect(await answering(() => answer)).toMatchObject({ failed: true, text: expect.stringContaining(words) });
});

test.each([
  [{ data: 0 }, { text: "0", data: 0 }],
  [{ data: null }, { text: "null", data: null }],
  [
    { text: "One.", data: [1] },
    { text: "One.", data: [1] },
  ],
  [[new Date(0)], { text: '["1970-01-01T00:00:00.000Z"]', data: ["1970-01-01T00:00:00.000Z"] }],
  [
    { data: [1], total: 1 },
    { text: '{"data":[1],"total":1}', data: { data: [1], total: 1 } },
  ],
  [
    { text: "No.", failed: true, code: 4 },
    { text: "No.", failed: true, data: { text: "No.", failed: true, code: 4 } },
  ],
])("the answer %j carries data", async (answer, expected) => {
  expect(await answering(() => answer)).toEqual({ images: [], failed: false, ...expected });
});

test.each([
  ["a bigint", 1n],
  ["over 1 MiB", "é".repeat(2 ** 19)],
])("an object with %s is its text alone, and with no text a failure", async (_, extra) => {
  expect(await answering(() => ({ text: "Done.", extra }))).toEqual({ text: "Done.", images: [], failed: false });
  expect(await answering(() => ({ extra }))).toMatchObject({ failed: true });
});

test("progress reaches the test, and a context made by hand needs none", async () => {
  const copy = defineTool({
    ...about,
    invoke(_, { progress }) {
      progress("half way");
      return "";
    },
  });
  const heard: string[] = [];
  const context = testContext({ globalDataDirectory: "", projectDataDirectory: "", progress: (m) => heard.push(m) });
  await callTool(copy, {}, { context });
  expect(heard).toEqual(["half way"]);
  expect(await callTool(copy, {}, { context: { ...context, progress: undefined } })).toMatchObject({ failed: false });
});

const endless: Error = new Error("again");
endless.cause = endless;

test.each([
  [new Error("no sync", { cause: new Error("no ledger", { cause: "asleep" }) }), "no sync: no ledger: asleep"],
  [new Error("no sync: asleep", { cause: new Error("asleep") }), "no sync: asleep"],
  [
    new Error("fetch failed", { cause: new AggregateError([new Error("v4"), new Error("v6")]) }),
    "fetch failed: v4; v6",
  ],
  [endless, "again"],
  [new Error("empty kettle"), "empty kettle"],
  [new RangeError(), "RangeError"],
  ["just words", "just words"],
  [{ status: 4 }, '{"status":4}'],
  [undefined, "undefined"],
])("throwing %s is a failure with its message", async (error, text) => {
  expect(await answering(() => Promise.reject(error))).toEqual({ text, images: [], failed: true, error });
});

test("invokeMultimodal serves only a model that takes images", async () => {
  const images = [{ mimeType: "image/png", base64: "" }];
  const chart = defineTool({ ...about, invoke: () => "table", invokeMultimodal: () => ({ images }) });
  expect(await callTool(chart, {})).toMatchObject({ text: "", images });
  expect(await callTool(chart, {}, { images: false })).toMatchObject({ text: "table", images: [] });
});

test("a Standard Schema applies its defaults and refinements before invoke, but not before classify", async () => {
  const repeat = defineTool({
    ...about,
    schema: z.object({ word: z.string().refine((word) => word !== "no", "not that"), times: z.number().default(2) }),
    invoke: ({ word, times }) => word.repeat(times),
    classify: (args, context) => ({
      risk: "write",
      authority: "workspace",
      summary: JSON.stringify([args, context.projectDataDirectory]),
    }),
  });
  expect((await callTool(repeat, { word: "ha" })).text).toBe("haha");
  expect((await callTool(repeat, { word: "no" })).text).toBe("The arguments are not valid. word: not that");
  expect((await classifyCall(repeat, { word: "ha" }))?.summary).toBe('[{"word":"ha"},""]');
});

test("a data directory must be given, so that a test never writes somewhere by accident", async () => {
  const keeper = defineTool({ ...about, invoke: (_, context) => context.globalDataDirectory });
  expect((await callTool(keeper, {})).text).toContain("Give testContext a folder");
  expect((await callTool(keeper, {}, { context: testContext({ globalDataDirectory: "/kept" }) })).text).toBe("/kept");
});

test("a frozen definition is a tool too", async () => {
  expect((await callTool(defineTool(Object.freeze({ ...about, invoke: () => "ran" })), {})).text).toBe("ran");
});
