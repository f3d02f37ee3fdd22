import type { JsonObject, JsonValue } from "@crystal-tools/contract/runner";
import { nearest } from "@crystal-tools/schema";
import { Fields, keyIdentity } from "./fields.ts";
import { type DocumentOptions, readJsonDocument } from "./json/document.ts";

const STATUSES = ["success", "failure", "timeout", "invalid", "denied", "cancelled"] as const;
const EXPECTED = ["status", "text", "contains", "data"] as const;

export interface TestCase {
  readonly name: string;
  readonly tool: string;
  readonly arguments: JsonObject;
  /** Text by path. Each path is relative and stays inside the case's workspace. */
  readonly files: Readonly<Record<string, string>>;
  readonly expect: {
    readonly status: "success" | "failure" | "timeout" | "invalid" | "denied" | "cancelled";
    readonly text?: string;
    readonly contains?: string;
    /** The whole of the result's data. */
    readonly data?: JsonValue;
    /** The keys, here or beside `expect`, that were meant to check something and do not. A case with any fails. */
    readonly unknown?: readonly string[];
  };
}

/** Reads a `tools.test.json`. Gives nothing if any case is wrong, so that none is skipped unnoticed. */
export function parseToolsTest(content: Uint8Array | string, options: DocumentOptions): TestCase[] | undefined {
  const declaration = readJsonDocument(content, options, { exactIntegers: true });
  if (!declaration) return undefined;

  const root = new Fields(declaration, ["cases"]);
  root.require("cases", 'Add "cases": [{ "name": ..., "tool": ..., "arguments": {}, "expect": {} }].');
  const cases = root.array("cases")?.flatMap((item, index) => {
    const fields = root.nested(root.at("cases", index), item, ["name", "tool", "arguments", "files", "expect"]);
    return fields ? [readCase(fields)] : [];
  });
  return root.failed ? undefined : cases;
}

function readCase(fields: Fields): TestCase {
  fields.require("name", "Say what the case shows.");
  fields.require("tool", "Name the tool to call.");
  const expect = fields.section("expect", EXPECTED);
  // Under any other name, such as "expected" or "stdout", what was meant to be checked would pass unchecked.
  const meantMore = !expect || Object.keys(fields.raw("expect") ?? {}).length > 0;
  if (meantMore && !fields.failed && !EXPECTED.some((key) => expect?.has(key))) {
    const message =
      'Only success is checked. Write "expect" with "status", "text", "contains" or "data", or leave it as {}.';
    fields.report({ level: "warning", code: "no-expectation", message, at: fields.at("expect") });
  }
  const unknown = [
    ...Object.keys(expect?.written ?? {}).filter((key) => !isExpectation(key)),
    ...Object.keys(fields.written).filter((key) => isExpectation(key) || isMeantAsExpect(key)),
  ];
  return {
    name: fields.string("name") ?? "",
    tool: fields.string("tool") ?? "",
    arguments: fields.object("arguments") ?? {},
    files: readFiles(fields),
    expect: {
      status: expect?.choice("status", STATUSES) ?? "success",
      text: expect?.string("text"),
      contains: expect?.string("contains"),
      data: expect?.peek("data"),
      ...(unknown.length > 0 && { unknown }),
    },
  };
}

function isExpectation(key: string): boolean {
  return EXPECTED.some((known) => known === keyIdentity(key));
}

/** Such as `expected`, `expect_text`, `assert` or `expcet`. */
function isMeantAsExpect(key: string): boolean {
  const identity = keyIdentity(key);
  return identity !== "expect" && (/^(expect|assert)/.test(identity) || !!nearest(identity, ["expect"], 2));
}

function readFiles(fields: Fields): Record<string, string> {
  const files: [string, string][] = [];
  for (const [path, text] of Object.entries(fields.object("files") ?? {})) {
    const at = fields.at("files", path);
    if (typeof text !== "string") fields.wrongType(at, "the file's text as a string", text);
    else if (/^$|^[/\\]|^[a-z]:|(^|[/\\])\.\.([/\\]|$)/i.test(path)) {
      fields.error(at, "wrong-value", 'Give a relative path without "..", so that it stays in the test\'s workspace.');
    } else files.push([path, text]);
  }
  return Object.fromEntries(files);
}
