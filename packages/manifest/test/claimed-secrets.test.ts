import { expect, test } from "vitest";
import { claimedSecrets } from "../src/claimed-secrets.ts";

test.for([
  '{ "secrets": ["ONE", "two"], "runner": "exec", "runner": "exec" }',
  '{ "secrets": ["ONE" "two", "env": { "PATH": "/bin" } }',
  '{ "secrets": [{ "name": "ONE" }, { "two": { "hosts": ["a.test"] } }], "env": { "PATH": "/bin" } }',
  '{ "secrets": ["ONE": {}, "two": {}] }',
  '{ "secrets": ["ONE=1", "$two"] }',
  '{ "secrets": /* ours */ ["ONE", // from [the vault]\n "two"] "a": 1 }',
  'secrets = [\n"ONE", # see [1]\n"two"]\n[tools.env\nPATH = "/bin"',
  '{ "secrets": ONE, "two"], "runner": "exec" }',
  '{ "secrets":\n<<<<<<< ours\n["ONE"],\n=======\n["two"],\n>>>>>>> theirs\n"runner": "exec" }',
  "{ 'Secrets': ['ONE', 'two']",
  "{ “secrets”: [“ONE”, “two”] }",
  '[[tools]\nsecrets = ["ONE", "two"]\ncommand = "echo $HOME"',
])("%s claims its two names", (text) => {
  expect(claimedSecrets(Buffer.from(text))).toEqual(["ONE", "two"]);
});

test("a string in place of the array claims each name in it, in any encoding", () => {
  expect(claimedSecrets(Buffer.from('{ "secrets": "ONE, TWO" }', "utf16le"))).toEqual(["ONE", "TWO"]);
  expect(claimedSecrets(Buffer.from('{ "description": "Lists PATH." '))).toEqual([]);
});

test("the object form claims each key and each from, however they are spelt, and so does a client's secret", () => {
  const text = `{ "secrets": { "ONE": { "from": "work-two", "host": ["a.test"] } "three": { 'from': FOUR } },
    "oauth": { "clientSecret": "five" }, "env": { "PATH": "/bin" }`;
  expect(claimedSecrets(Buffer.from(text)).sort()).toEqual(["FOUR", "ONE", "five", "three", "work-two"]);
});

test.for([
  ["secrets", " "],
  ['secrets: ["', " "],
  ["secrets: {", "a"],
  ["secrets: { from:", " "],
  ["", "secrets “"],
])("%j and a long run of %j do not hang it", ([start, run = ""]) => {
  expect(claimedSecrets(Buffer.from(start + run.repeat(300_000)))).toEqual([]);
});
