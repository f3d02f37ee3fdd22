import type { Note } from "@crystal-tools/contract/runner";
import { parseToolsTest } from "@crystal-tools/manifest";
import { expect, test } from "vitest";

function read(members: string) {
  const notes: Note[] = [];
  const text = `{ "cases": [{ "name": "a", "tool": "a", ${members} }] }`;
  const cases = parseToolsTest(text, { file: "f", report: (note) => notes.push(note) });
  return {
    arguments: JSON.stringify(cases?.[0]?.arguments),
    unknown: cases?.[0]?.expect.unknown,
    notes: notes.map(({ level, code }) => `${level} ${code}`),
  };
}

test("a long integer in a case's arguments keeps its digits", () => {
  const found = read('"arguments": { "id": -12345678901234567891, "size": 1e21 }, "expect": {}');
  expect(found).toEqual({ arguments: '{"id":-12345678901234567891,"size":1e+21}', notes: [] });
});

test.for(['"expected": { "text": "a" }', '"expect": { "stdout": "a" }'])("%s is not passed in silence", (members) => {
  expect(read(members).notes).toEqual(["warning no-expectation"]);
});

test.for([
  ['"expected": { "text": "a" }', ["expected"]],
  ['"expcet": { "text": "a" }', ["expcet"]],
  ['"assert": { "text": "a" }', ["assert"]],
  ['"contains": "a", "expect": {}', ["contains"]],
  ['"description": "a", "Expect": { "text": "a" }', undefined],
] as const)("with %s, a case fails for the keys %j", ([members, keys]) => {
  expect(read(members).unknown).toEqual(keys);
});
