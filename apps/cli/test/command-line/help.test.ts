import { expect, test } from "vitest";
import { parseCommandLine } from "../../src/command-line/parse.ts";
import { COMMANDS } from "../../src/commands/table/index.ts";
import { setUp } from "../sets.ts";

const tooLong = (text: string) => text.split("\n").filter((line) => line.length > 80);

test("help lists every command within 80 columns, and is what no command at all prints", async () => {
  const { built: cli } = setUp();
  const { code, stdout } = await cli.run(["--help"]);
  expect(code).toBe(0);
  for (const { name } of COMMANDS) expect(stdout).toMatch(new RegExp(`^  ${name} +[A-Z]`, "m"));
  expect(stdout).toMatch(/^[^]*\bset\b[^]*sandbox[^]*\brule\b[^]*Usage\n.*\n\n.*\n {2}init .*\n {2}add /);
  expect(tooLong(stdout)).toEqual([]);
  expect((await cli.run([])).stdout).toBe(stdout);
});

test.each(COMMANDS)("the help of $name has its options and an example that parses", async (command) => {
  const { stdout } = await setUp().cli.run([command.name, "--help"]);
  for (const option of [...(command.options ?? []), "format"]) expect(stdout).toContain(`--${option}`);
  expect(tooLong(stdout)).toEqual([]);
  for (const example of command.examples) {
    expect(stdout).toContain(`  crystal-tools ${example}\n`);
    const words = example.replace(/ [>|<].*/, "").split(" ");
    expect(parseCommandLine(words, COMMANDS)).toMatchObject({ kind: "run", command: { name: command.name } });
  }
});

test("--version prints the version alone", async () => {
  expect((await setUp().built.run(["--version"])).stdout).toMatch(/^\d+\.\d+\.\d+\n$/);
});
