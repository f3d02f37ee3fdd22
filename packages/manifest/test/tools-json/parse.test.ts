import type { Note } from "@crystal-tools/contract/runner";
import { parseConfig, parseToolsJson, parseToolsTest } from "@crystal-tools/manifest";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";

function read<T>(parse: (content: any, options: any) => T, content: string | Uint8Array) {
  const notes: Note[] = [];
  const value = parse(content, { file: "file.json", set: "kit", report: (note: Note) => notes.push(note) });
  return { value, notes, lines: notes.map(({ line, message }) => `${line}: ${message}`) };
}

const utf16 = (text: string) => Buffer.from(text, "utf16le");

const SAMPLES = {
  "tools.json": [
    (content: any, options: any) => parseToolsJson(content, options)?.settings,
    { runner: "exec", catalogs: ["plan"], note: "é 🦀" },
  ],
  "config.json": [parseConfig, { externalToolApproval: { home: "host" }, crystalTools: { dynamicTools: "é 🦀.toml" } }],
  "tools.test.json": [parseToolsTest, { cases: [{ name: "é 🦀", tool: "kit", expect: { status: "failure" } }] }],
} as const;

describe.each(Object.entries(SAMPLES))("%s", (_, [parse, sample]) => {
  const clean = `${JSON.stringify(sample, null, 2)}\n`;

  test.each(
    Object.entries({
      "a BOM": Buffer.from(`\uFEFF${clean}`),
      CRLF: clean.replaceAll("\n", "\r\n"),
      "bare CR and a comment": `// top\r${clean.replaceAll("\n", "\r")}`,
      "UTF-16 LE": utf16(`\uFEFF${clean}`),
      "UTF-16 BE": utf16(`\uFEFF${clean}`).swap16(),
      "UTF-16 without a BOM": utf16(clean),
      "tabs and comments": clean.replaceAll("  ", "\t").replace("{", "{ /* ours */"),
      "a trailing comma": clean.replace(/\n}\n$/, ",\n}"),
      "values in capitals": clean.replace(/"(exec|plan|host|failure)"/g, (word) => word.toUpperCase()),
    }),
  )("with %s reads as the clean file does", (_, content) => {
    const expected = read(parse as any, clean);
    expect(expected.value).toBeDefined();
    expect(read(parse as any, content)).toEqual({ value: expected.value, notes: [], lines: [] });
  });

  test("in a legacy encoding is refused, with the line and the cause", () => {
    const { value, notes } = read(parse as any, Buffer.from(clean, "latin1"));
    const line = clean.split("\n").findIndex((text) => text.includes("é")) + 1;
    expect([value, notes]).toEqual([undefined, [expect.objectContaining({ code: "encoding", line })]]);
  });

  test("gives a value or an error, and never throws, however it is mangled", async () => {
    const edit = fc.tuple(
      fc.nat(clean.length),
      fc.nat(8),
      fc.oneof(fc.constantFrom(...'{}[]",:\\/*0\n'.split("")), fc.json(), fc.string()),
    );
    await fc.assert(
      fc.property(fc.array(edit, { minLength: 1, maxLength: 4 }), (edits) => {
        const text = edits.reduce(
          (result, [at, cut, put]) => result.slice(0, at) + put + result.slice(at + cut),
          clean,
        );
        const { value, notes } = read(parse as any, Buffer.from(text));
        expect(value === undefined).toBe(notes.some(({ level }) => level === "error"));
      }),
      { numRuns: 500 },
    );
  });
});

test.each([
  [
    '"enabled": yes',
    '3: Not valid JSON at "yes". Put text and keys in straight double quotes; bare words are only true, false and null.',
  ],
  ['"runner": "exec"', '3: The key "runner" appears twice. Keep one.'],
  ['"Runner": "exec"', '3: Runner: This key appears twice, also as "runner". Keep one.'],
  ['"enabled": "no"', '3: enabled: Write true or false, not "no".'],
  ['"approval": "allways"', '3: approval: "allways" is not one of "inherit", "always", "ask". Did you mean "always"?'],
  ['"catalogs": ["plan",\n"full"]', '4: catalogs[1]: "full" is not one of "plan", "work".'],
  ['"timeoutSeconds": 0', "3: timeoutSeconds: Write a whole number from 1 to 4294967, not 0."],
  [`"x": ${"[".repeat(100_000)}`, "3: Objects and arrays nest deeper than the limit of 64."],
])("an error gives the line, the field and the fix (%#)", (field, expected) => {
  const { value, lines } = read(parseToolsJson, `{\n"runner": "exec",\n${field}\n}`);
  expect([value?.settings, lines]).toEqual([undefined, [expected]]);
});

test("another spelling of a key is read, a typo is not, and any other key passes through in silence", () => {
  const { value, lines } = read(
    parseToolsJson,
    '{"runner": "sql", "timeout_seconds": 5,\n"enabeld": false, "__proto__": {"a": 1}}',
  );
  expect(value?.settings).toMatchObject({ runner: "sql", timeoutSeconds: 5, enabled: true });
  expect(lines).toEqual([
    '1: timeout_seconds: Read as "timeoutSeconds". Write it that way.',
    '2: enabeld: Ignored. Did you mean "enabled"?',
  ]);
  expect(Object.keys(value?.declaration.fields ?? {})).toContain("__proto__");
});

test("config.json has defaults, and no value at all once one of our settings is wrong", () => {
  expect(read(parseConfig, '{"theme": 1}').value).toEqual({
    externalTools: true,
    externalToolApproval: { home: "author", project: "host" },
    crystalTools: {},
  });
  for (const text of [
    "",
    "[]",
    '{"externalTools": "no"}',
    '{"crystalTools": {"model": {"name": "m", "baseUrl": "localhost"}}}',
  ]) {
    expect(read(parseConfig, text).value).toBeUndefined();
  }
});

test("a test case's files cannot leave its workspace", () => {
  for (const file of ["../a", "a/../../b", "/etc/a", "C:\\a", ""]) {
    const { value, lines } = read(
      parseToolsTest,
      JSON.stringify({ cases: [{ name: "n", tool: "t", files: { [file]: "" }, expect: {} }] }),
    );
    expect([value, lines]).toEqual([undefined, [expect.stringContaining("relative path")]]);
  }
});

test("wrong secrets or a wrong readOnly skip the set, and a wrong applyDefaults does not", () => {
  const settings = (more: object) => read(parseToolsJson, JSON.stringify({ runner: "sql", ...more })).value?.settings;
  const right = { secrets: ["TOKEN"], readOnly: true, maxOutput: 2000, applyDefaults: true };
  expect(settings(right)).toMatchObject(right);
  expect([{ secrets: "TOKEN" }, { secrets: [""] }, { readOnly: 1 }].map(settings)).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
  expect(settings({ applyDefaults: "yes" })).toEqual(settings({}));
});
