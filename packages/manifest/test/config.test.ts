import type { Note } from "@crystal-tools/contract/runner";
import { parseConfig } from "@crystal-tools/manifest";
import { expect, test } from "vitest";

function read(written: object) {
  const notes: Note[] = [];
  const config = parseConfig(JSON.stringify(written), { file: "config.json", report: (note) => notes.push(note) });
  return { config, isRequired: config?.crystalTools.sandbox?.require ?? false, notes };
}

test.for([
  { crystalTools: { sandox: true } },
  { crystalTools: { sandox: { require: true } } },
  { crystalTools: { sandbox: { required: true } } },
  { crystalTools: { sandbox: { requrie: true } } },
  { crystalTools: { sandbox: { enabled: "yes", require: false } } },
  { crystalTools: { require: { sandbox: true } } },
  { crystalTools: { requireSandbox: true } },
  { crystalTool: { sandbox: { require: true } } },
  { "crystalTools.sandbox.require": true },
  { sandbox: { require: true } },
  { sandbox: "true" },
])("%j requires the sandbox, with one warning", (written) => {
  expect(read(written)).toMatchObject({
    isRequired: true,
    notes: [{ level: "warning", code: "sandbox-key", line: 1 }],
  });
});

test.for([true, "true"])("a sandbox of %j stops the command, and says what to write", (sandbox) => {
  const { config, notes } = read({ crystalTools: { sandbox } });
  expect(config).toBeUndefined();
  expect(notes[0]).toMatchObject({ level: "error", message: expect.stringContaining('{ "require": true }') });
});

test.for([
  { editor: { sandbox: true } },
  { sandbox: false },
  { sandbox: true, crystalTools: { sandbox: { require: false } } },
  { crystalTools: { log: { required: true }, sandbox: { read: ["/opt"] } } },
])("%j does not", (written) => {
  expect(read(written)).toMatchObject({ isRequired: false, notes: [] });
});
