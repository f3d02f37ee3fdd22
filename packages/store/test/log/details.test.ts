import { readArguments } from "@crystal-tools/schema";
import { callDetails } from "@crystal-tools/store/log";
import { expect, test } from "vitest";

const SCHEMA = {
  type: "object",
  properties: {
    word: { type: "string" },
    pin: { writeOnly: true },
    logins: { type: "array", items: { anyOf: [{ $ref: "#/$defs/login" }, { type: "null" }] } },
  },
  $defs: { login: { type: "object", properties: { password: { type: "string", format: "password" } } } },
};

/** Like the host's, it leaves short texts alone. */
function redactorWith(texts: readonly string[]) {
  const long = texts.filter((text) => text.length > 5);
  const text = (whole: string) => long.reduce((rest, secret) => rest.replaceAll(secret, "[redacted]"), whole);
  return {
    part: (whole: string) => ({ text: text(whole) }),
    json: (value: unknown) => JSON.parse(text(JSON.stringify(value))),
  };
}
const details = (args: unknown, more = {}) =>
  callDetails({ schema: SCHEMA, arguments: args, reasons: [], ...more }, redactorWith);

test("a marked value is gone from the arguments, the reasons and the output, at any depth and however short", () => {
  const args = { word: "not hunter22", pin: 4711, logins: [{ user: "ada", password: "hunter22" }] };
  expect(details(args, { reasons: ["hunter22 is outside."], output: "Wrong PIN 4711, error 14711." })).toEqual({
    arguments: { word: "not [redacted]", pin: "[redacted]", logins: [{ user: "ada", password: "[redacted]" }] },
    reasons: ["[redacted] is outside."],
    output: "Wrong PIN [redacted], error 14711.",
  });
});

test.each([
  '{"logins":[{"password":"hunter22"}]}',
  '{"logins":[{"password":"hunter22"',
  { logins: '[{"password":"hunter22"}]' },
  { logins: { password: "hunter22" } },
  [{ pin: "hunter22" }],
  { PIN: "hunter22" },
  { arguments: [{ pin: "hunter22" }] },
])("the invalid arguments %j give no password away", (args) => {
  expect(JSON.stringify(details(args))).not.toContain("hunter22");
});

test("a syntax error is kept, unless it may quote a declared secret", () => {
  const outputFor = (text: string) => {
    const output = (readArguments(text, true) as { invalid: string }).invalid;
    const call = { schema: { type: "object" }, arguments: text, reasons: [], output };
    return callDetails(call, (texts) => redactorWith([...texts, "made-up-token-123456"])).output;
  };
  expect(outputFor('{"word":plain}')).toContain("not valid JSON");
  expect(outputFor('{"word":made-up-token-123456}')).toBe("[redacted]");
});

test("without a schema no arguments are kept", () => {
  expect(details({ pin: "hunter22" }, { schema: undefined })).toEqual({ reasons: [] });
});

test("a password that the cut of the output would split is redacted first", () => {
  const { output } = details({ pin: "hunter22" }, { output: `hunter22${"x".repeat(1996)}` });
  expect(output).toBe(`ted]${"x".repeat(1996)}`);
});

test.each([
  [{ body: '"\u{1F600}'.repeat(100_000), list: Array(50_000).fill(1), word: "kept" }, { word: "kept" }],
  [Object.fromEntries(Array.from({ length: 20_000 }, (_, index) => [`k${index}`, index])), expect.any(String)],
])("large arguments are cut to 64 KiB and marked", (args, kept) => {
  const cut = details(args);
  const text = JSON.stringify(cut.arguments);
  expect(cut).toMatchObject({ arguments: kept, argumentsCut: true });
  expect(text).toContain("[truncated from ");
  expect(Buffer.byteLength(text)).toBeLessThanOrEqual(65_536);
  expect(Buffer.byteLength(text)).toBeGreaterThan(50_000);
});
