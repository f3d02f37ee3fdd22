import { expect, test } from "vitest";
import { editTomlTable } from "../../src/toml/any-file.ts";

function edit(text: string, fields?: Record<string, string>) {
  const edited = editTomlTable(Buffer.from(text), ["servers", "a"], fields);
  return "error" in edited ? edited.error : Buffer.from(edited.content).toString();
}

test.each([
  [
    '# Mine.\n[servers.a]\nx = [\n 1,\n]\n[servers.ab]\nx = 2\n[servers."a".env]\nK = "v"\n',
    "# Mine.\n[servers.ab]\nx = 2\n",
  ],
  ["[servers]\na = { x = 1 }\nb = { x = 2 }\n", "[servers]\nb = { x = 2 }\n"],
  ["servers.a.x = 1\nservers.b.x = 2\nservers.a.y = 3\n", "servers.b.x = 2\n"],
])("a table goes, however it is written, and all else stays: %j", (before, after) => {
  expect(edit(before)).toBe(after);
});

test("a table is written anew at the end, with the file's line ends", () => {
  expect(edit("k = 1\r\n[servers.a]\r\nx = 1", { x: "new" })).toBe('k = 1\r\n\r\n[servers.a]\r\nx = "new"\r\n');
});

test("a table inside braces is refused", () => {
  expect(edit("servers = { a = { x = 1 } }")).toContain("[servers.NAME]");
});
