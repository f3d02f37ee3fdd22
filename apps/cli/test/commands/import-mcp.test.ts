import { world } from "test-kit";
import { cliIn } from "test-kit/cli";
import { expect, test } from "vitest";
import { directCli } from "../direct.ts";

test("a server whose folder exists is named and skipped, and the others are written", async () => {
  const w = world();
  const cli = cliIn(w);
  const mine = `${w.set("home", "old", "// Mine.")}/tools.json`;
  const file = w.write(
    "mcp.json",
    '// From VS Code.\n{ "servers": { "old": { "command": "a" }, "new": { "command": "b" }, } }',
  );

  const { code, stdout, stderr } = await cli.run(["import", "mcp", file, "--source", "home"]);
  expect([code, w.read(mine)]).toEqual([1, "// Mine."]);
  expect(stderr).toContain("old is skipped");
  expect(stdout).toContain("crystal-tools pin new --source home");
  expect(JSON.parse(w.read(`${w.home}/tools/new/tools.json`))).toEqual({
    $schema: "../../schemas/tools.schema.json",
    runner: "mcp",
    command: ["b"],
  });
});

test("a file that does not parse gives its line, and nothing is written", async () => {
  const w = world();
  const file = w.write("mcp.json", '{ "mcpServers": {\n"a": { "command": "a" }\n"b": {} } }');
  const { code, stderr } = await directCli(w).run(["import", "mcp", file]);
  expect([code, w.exists("app/.crystal")]).toEqual([1, false]);
  expect(stderr).toContain("mcp.json:3:");
});

test("the editor's schemas are written once for all the servers", async () => {
  const w = world();
  w.write("app/.crystal/schemas", "in the way");
  const file = w.write("mcp.json", { mcpServers: { a: { command: "a" }, b: { command: "b" } } });
  const { sets, notes } = (await directCli(w).json(["import", "mcp", file])).document;
  expect([sets.length, notes]).toMatchObject([2, [{ message: expect.stringContaining("schemas") }]]);
});

test("import openapi neither writes nor repeats a password in the base URL", async () => {
  const w = world();
  const file = w.write("api.json", { openapi: "3.0.0", paths: { "/a": { get: {} } } });
  const args = ["import", "openapi", file, "--name", "shop", "--base-url", "https://ada:s3cret@127.0.0.1/v1"];
  const { stdout, stderr } = await cliIn(w).run(args);
  const manifest = w.read("app/.crystal/tools/shop/tools.json");
  expect([JSON.parse(manifest).baseUrl, stderr]).toEqual(["https://127.0.0.1/v1", expect.stringContaining("left out")]);
  expect(stdout + stderr + manifest).not.toContain("s3cret");
});
