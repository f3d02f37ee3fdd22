import { execFile } from "node:child_process";
import { readdirSync } from "node:fs";
import path from "node:path";
import { promisify } from "node:util";
import { until } from "test-kit";
import { environmentOf } from "test-kit/cli";
import { expect, test } from "vitest";
import { pathWithCli, scriptSet, setUp } from "../sets.ts";

const TSC = path.resolve(import.meta.dirname, "../../../../node_modules/.bin/tsc");

test.each(["sh", "python", "node", "module"])(
  "a new %s set is trusted, valid, tested and callable",
  async (template) => {
    const { w, cli, built } = setUp();
    expect(await built.json(["new", "Acme.greet", "--template", template])).toMatchObject({
      code: 0,
      document: {
        directory: "Acme.greet",
        source: "project",
        path: w.at("app/.crystal/tools/Acme.greet"),
        template,
        tool: "Acme_greet",
        trusted: true,
        files: expect.arrayContaining(["tools.json", "tools.test.json"]),
      },
    });
    expect(await cli.json(["validate", "--strict"])).toMatchObject({ code: 0, document: { notes: [] } });
    expect(await cli.json(["test"])).toMatchObject({ code: 0, document: { cases: [{ passed: true }] } });
    expect((await cli.run(["call", "Acme_greet", "name=-Zoë's $HOME", "--yes"])).stdout.trim()).toBe(
      "Hello, -Zoë's $HOME!",
    );
  },
);

test("a new module set has the contract's types, before an install and after one that fetches nothing", async () => {
  const { w, built } = setUp();
  const { stdout } = await built.run(["new", "greet"]);
  expect(stdout).toContain("crystal-tools call greet name=World");
  const cwd = w.at("app/.crystal/tools/greet");
  const run = (program: string, ...args: string[]) =>
    promisify(execFile)(program, args, { cwd, env: environmentOf(w) });

  await run(TSC);
  await run("npm", "install", "--offline", "--no-audit", "--no-fund", "--no-update-notifier");
  const ownTest = `import tool from "./index.ts"; import "@crystal-tools/contract/testing"; console.log(tool.name);`;
  expect((await run(process.execPath, "--input-type=module", "-e", ownTest)).stdout).toBe("greet\n");
  expect((await built.run(["test"])).stdout).toContain("1 passed");

  w.write(`${cwd}/index.ts`, w.read(`${cwd}/index.ts`).replace("${name}", "${name.toFixed()}"));
  await expect(run(TSC)).rejects.toMatchObject({ stdout: expect.stringContaining("does not exist on type 'string'") });
});

test("the README's example runs", async () => {
  const { w } = setUp();
  const example = path.resolve(import.meta.dirname, "../../example.sh");
  const env = environmentOf(w, { PATH: pathWithCli(w) });
  const { stdout } = await promisify(execFile)("sh", ["-e", example], { cwd: w.workspace, env });
  expect(stdout).toMatch(/1 passed, 0 failed\.\nHello, World!$/);
});

test("new overwrites nothing, and makes nothing for a name that cannot work", async () => {
  const { w, cli } = setUp();
  w.write("app/.crystal/tools/mine/notes.txt", "precious");
  expect((await cli.run(["new", "mine"])).code).toBe(1);
  for (const name of ["../escape", "9lives", "grep"]) expect((await cli.run(["new", name])).code).toBe(2);
  expect(readdirSync(w.at("app/.crystal"), { recursive: true })).toEqual([
    "tools",
    "tools/mine",
    "tools/mine/notes.txt",
  ]);
});

test("when the trust file is damaged, new keeps the set, exits 1 and says what is left to do", async () => {
  const { w, cli } = setUp();
  w.write("user/.crystal/tool-trust.json", "{");
  const { code, stderr } = await cli.run(["new", "greet", "--template", "sh"]);
  expect(code).toBe(1);
  expect(stderr).toMatch(/tool-trust\.json[^]*crystal-tools trust greet --follow/);
  expect(w.exists("app/.crystal/tools/greet/tool.sh")).toBe(true);
});

test("where the workspace's .crystal is the home, new makes a home set", async () => {
  const { w, cli } = setUp();
  expect(await cli.json(["new", "greet", "--template", "sh"], { cwd: w.user })).toMatchObject({
    code: 0,
    document: { source: "home", trusted: false },
  });
});

test("validate fails on an error, and on a warning only with --strict", async () => {
  const { w, cli, built } = setUp();
  scriptSet(w, "typo", "true", { pathArgument: [] });
  expect(await cli.run(["validate"])).toMatchObject({ code: 0, stdout: "0 errors, 1 warning.\n" });
  expect((await cli.run(["validate", "--strict"])).code).toBe(1);

  const file = w.write("app/loose/tools.json", "{\n  oops\n}");
  const { code, document } = await built.json(["validate", "loose"]);
  expect({ code, ...document }).toEqual({
    code: 1,
    notes: [expect.objectContaining({ level: "error", file, line: 2 })],
  });
});

test("test reports each case by name, and fails if one does", async () => {
  const { w, cli } = setUp();
  const cases = ["hello", "goodbye"].map((text) => ({
    name: `says ${text}`,
    tool: "greet",
    arguments: {},
    expect: { text },
  }));
  w.write(`${scriptSet(w, "greet", "printf hello")}/tools.test.json`, { cases });

  const { code, stdout } = await cli.run(["test"]);
  expect(code).toBe(1);
  expect(stdout).toMatch(/^pass {2}greet: says hello .*\nFAIL {2}greet: says goodbye [^]*\n1 passed, 1 failed\.\n$/);
  expect((await cli.json(["test", "greet"])).document.cases).toEqual([
    { set: "greet", name: "says hello", passed: true, durationMs: expect.any(Number) },
    { set: "greet", name: "says goodbye", passed: false, durationMs: expect.any(Number), failure: expect.any(String) },
  ]);
});

test("SIGINT stops test, which leaves no temporary workspace", async () => {
  const { w, cli } = setUp();
  const cases = [{ name: "waits", tool: "slow", arguments: {}, expect: {} }];
  w.write(`${scriptSet(w, "slow", `: > '${w.at("started")}'; exec sleep 60`)}/tools.test.json`, { cases });
  const { child, done } = cli.start(["test"]);
  await until(() => w.exists("started"));
  child.kill("SIGINT");
  expect((await done).code).toBe(130);
  expect(readdirSync(w.temp).filter((name) => name.startsWith("crystal-"))).toEqual([]);
});
