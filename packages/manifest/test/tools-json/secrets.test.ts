import type { Note } from "@crystal-tools/contract/runner";
import { expect, test } from "vitest";
import { parseToolsJson, planSandbox } from "../../src/index.ts";

function read(fields: object) {
  const notes: Note[] = [];
  const text = JSON.stringify({ runner: "exec", ...fields }, null, 2);
  return { ...parseToolsJson(text, { file: "tools.json", set: "a", report: (note) => notes.push(note) }), notes };
}

test("the array means the same as empty entries, and a client's secret is declared too", () => {
  const { settings } = read({ secrets: { ONE: {}, TWO: {} } });
  expect(settings?.secrets).toEqual(["ONE", "TWO"]);
  expect(read({ secrets: ["ONE", "TWO"] }).settings).toEqual(settings);
  expect(read({ secrets: ["ONE"], oauth: { clientSecret: "TWO" } }).settings).toEqual(settings);
  expect(read({ secrets: { ONE: { from: "X" } }, oauth: { clientSecret: "ONE" } }).settings?.declaredSecrets).toEqual([
    { name: "ONE", from: "X", optional: false, headers: [], query: [] },
  ]);
});

test.for([
  [{ host: ["a.test"] }, 'Did you mean "hosts"?'],
  [{ value: "made-up-value" }, "only the keys"],
  ["made-up-value", "secrets set TOKEN"],
  [null, "Write an object"],
  [{ from: "A=made-up-value" }, "name of a variable"],
  [{ optional: "yes" }, "true or false"],
  [{ hosts: null }, "leave it out"],
  [{ hosts: [] }, "Name a host"],
  [{ hosts: "a.test" }, "an array"],
  ...["*", "*:443", "tcp://a.test:5432", "https://a.test"].map((host) => [{ hosts: [host] }, "cannot go to"]),
  [{ headers: ["X-Key"] }, 'needs "hosts"'],
  [{ hosts: ["a.test"], headers: ["X Key"] }, "name of a header"],
  [{ hosts: ["a.test"], query: [""] }, "query parameter"],
])("the entry %j skips the set, at its line and with no value quoted", ([entry, advice]) => {
  const { settings, notes } = read({ secrets: { TOKEN: entry } });
  expect(settings).toBeUndefined();
  expect(notes).toMatchObject([
    { level: "error", line: expect.any(Number), message: expect.stringContaining(advice as string) },
  ]);
  expect(JSON.stringify(notes)).not.toContain("made-up-value");
});

test("secrets inside a tool, which were once ignored, count for the set however they are written", () => {
  const secrets = ["ONE", "two", "$THREE", "FOUR,FIVE", "SIX=made-up-value", "a key for the server"];
  const { settings, notes } = read({ tools: [{ name: "a", secrets }] });
  expect(settings?.secrets).toEqual(["ONE", "two", "THREE", "FOUR", "FIVE", "SIX"]);
  expect(notes).toMatchObject([{ level: "warning", code: "set-only-key" }]);
});

test.for([
  ["$token", "token"],
  ["%my-token%", "my-token"],
  ["$env:TOKEN", "TOKEN"],
  ["${input:token}", "token"],
  ["${TOKEN:-madeup}", "TOKEN"],
])("%s names %s alone, for the set and inside a tool", ([written, name]) => {
  for (const fields of [{ secrets: [written] }, { tools: [{ name: "a", secrets: [written] }] }]) {
    const { settings, notes } = read(fields);
    expect(settings?.secrets).toEqual([name]);
    expect(JSON.stringify(notes)).not.toContain("madeup");
  }
});

test("a secret's hosts count as listed, once each", () => {
  const secrets = { TOKEN: { hosts: ["a.test", "*.b.test:8443"] } };
  const { declaration } = read({ sandbox: true, secrets, permissions: { network: ["a.test", "c.test"] } });
  expect(planSandbox(declaration as any)?.permissions?.network).toMatchObject(
    ["a.test", "c.test", "*.b.test:8443"].map((written) => ({ written })),
  );
});
