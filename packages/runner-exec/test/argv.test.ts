import * as fc from "fast-check";
import { world } from "test-kit";
import { expect, test } from "vitest";
import { SHOW_ARGUMENTS, toolRunning } from "./sets.ts";

const ARGV = {
  last: { positional: true, afterDashes: true },
  pair: "--pair",
  joined: "--joined=",
  flag: { switch: "--flag" },
  word: { positional: true },
  constructor: "--constructor",
};
const ANYTHING = Object.fromEntries(Object.keys(ARGV).map((name) => [name, {}]));

test.each([
  [{}, ""],
  [{ word: "w", flag: true, joined: "a b", pair: "" }, "[--pair][][--joined=a b][--flag][w]"],
  [{ flag: false, pair: false, joined: 0, word: -1.5 }, "[--pair][false][--joined=0][-1.5]"],
  [
    { pair: ["a", 2], joined: ["b", true], word: ["c", "d"] },
    "[--pair][a][--pair][2][--joined=b][--joined=true][c][d]",
  ],
  [{ last: ["-x", "y"], word: "w", pair: "-p" }, "[--pair][-p][w][--][-x][y]"],
  [{ last: [], pair: null, word: [] }, ""],
  ['{ "pair": [12345678901234567891] }', "[--pair][12345678901234567891]"],
])("%j adds %j", async (args, text) => {
  const call = await toolRunning(world(), SHOW_ARGUMENTS, ANYTHING, { argv: ARGV });
  expect(await call(args)).toMatchObject({ status: "success", text });
});

test("a command that has -- gets no second one, and its positionals may start with a dash", async () => {
  const call = await toolRunning(world(), SHOW_ARGUMENTS, ANYTHING, { argv: ARGV, command: ["./program", "--"] });
  expect((await call({ last: "-l", word: "-w" })).text).toBe("[--][-w][-l]");
});

test("a path that starts with a dash is harmless once it is resolved", async () => {
  const w = world();
  const call = await toolRunning(w, SHOW_ARGUMENTS, ANYTHING, { argv: ARGV, pathArguments: ["word"] });
  expect((await call({ word: "-rf" })).text).toBe(`[${w.workspace}/-rf]`);
});

test.each([
  ["an object", { pair: { a: 1 } }, /"pair" becomes a process argument/],
  ["a nested array", { word: [["a"]] }, /"word" becomes a process argument/],
  ["a null item", { last: ["a", null] }, /"last" becomes a process argument/],
  ["a switch that is not a boolean", { flag: "true" }, /"flag" must be true or false/],
  ["an option as a positional", { word: ["a", "--help"], last: "b" }, /"word" must not start with "-"/],
  ["a NUL", { joined: "a\0" }, /"joined" holds a NUL/],
  ["a value too long", { pair: "x".repeat(7e6) }, /"pair" is too long/],
  ["two faults", { pair: {}, word: "-" }, /"pair".*\n"word"/],
])("%s is invalid, and nothing starts", async (_, args, text) => {
  const w = world();
  const call = await toolRunning(w, "#!/bin/sh\n: > ran", ANYTHING, { argv: ARGV });
  expect(await call(args)).toMatchObject({ status: "invalid", text: expect.stringMatching(text) });
  expect(w.exists("app/ran")).toBe(false);
});

test("any text reaches the program as it was sent", async () => {
  const call = await toolRunning(world(), SHOW_ARGUMENTS, ANYTHING, { argv: ARGV });
  const text = fc.oneof(fc.string(), fc.string({ unit: "binary" })).filter((value) => !value.includes("\0"));
  await fc.assert(
    fc.property(fc.array(text, { minLength: 10, maxLength: 10 }), async (values) => {
      const result = await call({ pair: values, joined: values, last: values });
      const each = (start: string) => values.map((value) => `${start}${value}]`).join("");
      expect(result.text).toBe(`${each("[--pair][")}${each("[--joined=")}[--]${each("[")}`);
    }),
    { numRuns: 10 },
  );
});

test("stdin is the arguments object with its integers exact, unless the set turns it off", async () => {
  const json = '{"id":12345678901234567891,"note":"é"}';
  const reads = await toolRunning(world(), "#!/bin/sh\ncat", { id: {}, note: {} });
  const deaf = await toolRunning(world(), "#!/bin/sh\ncat", { id: {}, note: {} }, { stdin: false });
  expect([(await reads(json)).text, (await deaf(json)).text]).toEqual([json, ""]);
});
