import { expect, test } from "vitest";
import { type Edited, editJson, editJsonList, editJsonOutline } from "../../src/json/edit.ts";

const textOf = (edited: Edited) => ("error" in edited ? edited.error : Buffer.from(edited.content).toString());

test.each([
  ['{ "a": ["x"] }', "add", '{ "a": ["x", "n"] }'],
  ['{ "a": ["n"] }', "add", '{ "a": ["n"] }'],
  ['{ "a": [] }', "add", '{ "a": ["n"] }'],
  ['{ "b": 1 }', "add", '{ "b": 1, "a": ["n"] }'],
  ['{ "a": [\n  "x" // Why.\n] }', "add", '{ "a": [\n  "x", // Why.\n  "n"\n] }'],
  ['{ "a": ["n", "x"] }', "remove", '{ "a": ["x"] }'],
  ['{ "a": ["x", "n"] }', "remove", '{ "a": ["x"] }'],
  ['{ "a": [\n  "n",\n  "x" // Why.\n] }', "remove", '{ "a": [\n  "x" // Why.\n] }'],
] as const)("a list keeps its layout: %j, %s", (before, change, after) => {
  expect(textOf(editJsonList(before, ["a"], change, "n"))).toBe(after);
});

test("an object is outlined with the file's own indent and line ends", () => {
  const edited = editJsonOutline('{\r\n\t"a": 1\r\n}', ["b"], { list: ["x,", "y"], text: "[\n]" });
  expect(textOf(edited)).toBe(
    '{\r\n\t"a": 1,\r\n\t"b": {\r\n\t\t"list": ["x,", "y"],\r\n\t\t"text": "[\\n]"\r\n\t}\r\n}',
  );
});

test("of two keys that differ only in their spelling, the one that is named is changed", () => {
  expect(JSON.parse(textOf(editJson('{ "a-b": 1, "a_b": 2 }', ["a_b"], undefined)))).toEqual({ "a-b": 1 });
});
