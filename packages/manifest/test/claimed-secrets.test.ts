import { expect, test } from "vitest";
import { claimedSecrets } from "../src/claimed-secrets.ts";

test.for([
  '{ "secrets": ["ONE", "two"], "runner": "exec", "runner": "exec" }',
  '{ "secrets": ["ONE" "two", "env": { "PATH": "/bin" } }',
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
