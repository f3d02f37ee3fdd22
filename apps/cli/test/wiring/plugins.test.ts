import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { execRunner } from "@crystal-tools/runner-exec";
import { execManifest, until, type World, world } from "test-kit";
import { cliIn } from "test-kit/cli";
import { hostIn } from "test-kit/host";
import { hasSandbox } from "test-kit/sandbox";
import { expect, test } from "vitest";

const runner = (kind: string, apiVersion = 1) => `{
  apiVersion: ${apiVersion},
  kind: "${kind}",
  plan: ({ name }) => ({
    tools: [{ name }],
    open: () => ({ tools: [{ definition: { name, description: "", schema: { type: "object" } }, invoke: () => ({}) }] }),
  }),
}`;

function install(w: World, plugins: Record<string, string | undefined>) {
  for (const [name, code] of Object.entries(plugins)) if (code) w.write(path.resolve(w.home, name), code);
  w.config({ crystalTools: { runners: Object.keys(plugins) } });
}

test.skipIf(!hasSandbox)("the manual's plugin runs its program in the sandbox, under its tools' settings", async () => {
  const w = world();
  fs.cpSync(path.join(import.meta.dirname, "../../../../examples/plugin/.crystal"), w.home, { recursive: true });
  execFileSync("sqlite3", [w.at("app/shop.db"), "CREATE TABLE orders (id)"]);
  const call = async (tool: string, ...flags: string[]) =>
    (await cliIn(w).json(["call", tool, "database=shop.db", ...flags])).document;
  expect(await call("count_orders", "--yes")).toMatchObject({ status: "success", text: '[{"orders":0}]\n' });
  expect(await call("clear_orders", "--approval", "full")).toMatchObject({ status: "denied" });
  expect((await cliIn(w).run(["show", "shop"])).stdout).toMatch(/not confined: its runner[^]*sandboxed/);

  const query = `SELECT readfile('${w.write("user/diary.txt", "Dear diary")}') || '' AS text`;
  w.set("home", "shop", { runner: "sql", tools: [{ name: "peek", description: "A tool.", query }] });
  expect((await call("peek", "--yes")).text).toContain("Dear diary");
  expect((await call("peek", "--yes", "--sandbox")).text).toContain('"text":null');
});

test("each bad plugin gets one note, the rest load, and a project set of a plugin's kind needs trust", async () => {
  const w = world();
  w.write("user/.crystal/node_modules/pair/package.json", { type: "module", exports: { import: "./main.js" } });
  w.write(
    "user/.crystal/node_modules/pair/main.js",
    `export default async () => [${runner("one")}, ${runner("two")}];`,
  );
  const bad = {
    "./absent.mjs": undefined,
    "./throwing.mjs": 'throw new Error("No database here.");',
    "./empty.mjs": "export {};",
    "./future.mjs": `export default ${runner("later", 2)};`,
    "./usurper.mjs": `export default [${runner("half")}, ${runner("exec")}];`,
  };
  install(w, { ...bad, pair: undefined });
  w.set("home", "ours", execManifest(["true"]));
  w.set("home", "mine", { runner: "one" });
  w.set("project", "theirs", { runner: "two" });

  const { tools, notes } = (await cliIn(w).json(["catalog"])).document;
  expect(tools.flatMap(({ set }: any) => set ?? [])).toEqual(["mine", "ours"]);
  expect(notes).toMatchObject([
    ...Object.keys(bad).map((name) => ({ code: "plugin-failed", message: expect.stringContaining(name) })),
    { code: "untrusted", set: "theirs" },
  ]);
  const { checks } = (await cliIn(w).json(["doctor"])).document;
  expect(checks).toContainEqual(expect.objectContaining({ name: "plugin pair", detail: 'runs "one", "two"' }));
});

test("a plugin's files are privileged, wherever they are, and so is the place of a missing one", async () => {
  const w = world();
  w.write("app/lib/shared.mjs", "export {};");
  install(w, {
    [w.at("app/plugins/one.mjs")]: `import "../lib/shared.mjs"; export default ${runner("one")};`,
    [w.at("app/absent.mjs")]: undefined,
  });
  w.set("home", "change", execManifest(["true"], { path: { type: "string" } }, { pathArguments: ["path"] }));
  const files = ["plugins/later.mjs", "lib/shared.mjs", "absent.mjs", "lib/other.mjs"];
  const explained = await Promise.all(files.map((file) => cliIn(w).json(["explain", "change", `path=${file}`])));
  expect(explained.map(({ document }) => document.risk)).toEqual(["privileged", "privileged", "privileged", "write"]);
});

test("they are privileged to a host that loads no plugins, too", async () => {
  const w = world();
  install(w, { [w.at("app/plugins/one.mjs")]: `export default ${runner("one")};` });
  w.set("home", "change", execManifest(["true"], { path: { type: "string" } }, { pathArguments: ["path"] }));
  const host = await hostIn(w, { runners: [execRunner()] });
  const prepared = await host.prepare({ name: "change", arguments: { path: "plugins/one.mjs" } });
  expect(prepared).toMatchObject({ request: { risk: "privileged" } });
});

test("one that lies directly in the home leaves the tools' data ordinary", async () => {
  const w = world();
  install(w, { "./one.mjs": `export default ${runner("one")};` });
  w.set("home", "change", execManifest(["true"], { path: { type: "string" } }, { pathArguments: ["path"] }));
  const host = await hostIn(w, { runners: [execRunner()] });
  const prepared = await host.prepare({ name: "change", arguments: { path: `${w.home}/data/tools/change/kept` } });
  expect(prepared).toMatchObject({ request: { risk: "write" } });
});

test("neither what a plugin logs nor a plan of the wrong shape spoils a listing", async () => {
  const w = world();
  const plan = "({ fields }) => ({ open() {}, ...fields.plan })";
  install(w, {
    "plugins/odd.mjs": `console.log("Loading"); process.stdout.write("Loaded");
      export default { apiVersion: 1, kind: "odd", plan: ${plan} };`,
  });
  const plans = [{ tools: [] }, { tools: {} }, { tools: ["name"] }, { tools: [], summary: "text" }];
  for (const [index, plan] of plans.entries()) w.set("home", `odd${index}`, { runner: "odd", plan });
  const { sets } = (await cliIn(w).json(["list"])).document;
  expect(sets.map(({ state }: { state: string }) => state)).toEqual(["active", "broken", "broken", "broken"]);
});

test.skipIf(!hasSandbox)("a program that a pre-classifier starts is confined too, and gets no secret", async () => {
  const w = world();
  const script = `cat ${w.write("user/diary.txt", "Dear diary")}; echo "$KEY" ran; touch made`;
  install(w, {
    "./peek.mjs": `export default ({ runProcess }) => ({ apiVersion: 1, kind: "peek", plan: ({ name, directory }) => {
      let seen;
      const classify = async (_, context) => {
        seen = await runProcess({ program: "sh", args: ["-c", ${JSON.stringify(script)}], directory }, context);
        return { risk: "read", authority: "workspace" };
      };
      const definition = { name, description: "", schema: { type: "object" } };
      return { tools: [], open: () => ({ tools: [{ definition, classify, invoke: () => ({ text: seen.text }) }] }) };
    } });`,
  });
  w.set("home", "peek", { runner: "peek", secrets: ["KEY"] });
  const call = async (...flags: string[]) =>
    (await cliIn(w).json(["call", "peek", "--yes", ...flags], { env: { KEY: "made-up-key" } })).document.text;
  expect([await call("--sandbox"), w.exists("app/made")]).toEqual(["exit 1\n ran\n", false]);
  expect([await call(), w.exists("app/made")]).toEqual(["Dear diary ran\n", true]);
});

test("a command loads the plugins once, however often it opens the home", async () => {
  const w = world();
  install(w, { "./one.mjs": `export default () => (console.log("Loading"), ${runner("one")});` });
  w.set("project", "added", execManifest(["true"]));
  expect((await cliIn(w).run(["trust", "--revoke"])).stderr).toBe("Loading\n");
});

/** Each way to leave an error uncaught, in a plugin of its own. Only the last two have a stack that names the plugin. */
const STRAYS = {
  loading: 'Promise.reject("Lost.")',
  planning: 'fs.readFile("/no/such/file")',
  opening: 'setTimeout(() => { throw new Error("Lost."); })',
  invoking: 'Promise.reject(new Error("Lost."))',
};

test("an error that a plugin leaves uncaught gets one note, and the server goes on", async () => {
  const w = world();
  const plugins = Object.entries(STRAYS).map(([kind, stray]) => {
    const at = (stage: string) => (stage === kind ? `${stray}; ${stray};` : "");
    const code = `import fs from "node:fs/promises"; ${at("loading")}
      class Tool {
        #text = "ran";
        definition = { name: "${kind}", description: "", schema: { type: "object" } };
        async invoke() { await new Promise((resolve) => setTimeout(resolve, 5)); ${at("invoking")} return { text: this.#text }; }
      }
      export default Object.freeze({ apiVersion: 1, kind: "${kind}", plan() {
        ${at("planning")}
        return { tools: [], async open() { ${at("opening")} return { tools: [new Tool()] }; } };
      } });`;
    w.set("home", kind, { runner: kind });
    return [`./${kind}.mjs`, code];
  });
  install(w, Object.fromEntries(plugins));
  const { child, output, done } = cliIn(w).start(["serve", "--approval", "full", "--format", "json"]);
  for (const [id, name] of [...Object.keys(STRAYS), "invoking"].entries()) {
    child.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", id, method: "tools/call", params: { name } })}\n`);
    await until(() => child.exitCode !== null || output.stdout.split("\n").length > id + 1);
  }
  await until(() => child.exitCode !== null || Object.keys(STRAYS).every((kind) => output.stderr.includes(kind)));
  child.stdin.end();
  const { code, stdout, stderr } = await done;
  expect([code, stdout.match(/"text":"ran"/g)?.length], stderr).toEqual([0, 5]);
  expect(stderr.match(/\w+(?=\.mjs" left an error uncaught)/g)?.sort()).toEqual(Object.keys(STRAYS).sort());
});

test("any other uncaught error still ends a server that has a plugin, and stays off stdout", async () => {
  const w = world();
  install(w, { "./one.mjs": `export default ${runner("one")};` });
  w.set("home", "mine", { runner: "one" });
  const fault = w.write("fault.cjs", 'process.on("SIGUSR2", () => Promise.reject(new Error("Ours.")));');
  const env = { NODE_OPTIONS: `-r ${JSON.stringify(fault)}` };
  const { child, output, done } = cliIn(w).start(["serve", "--approval", "full", "--format", "json"], { env });
  child.stdin.write('{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"mine"}}\n');
  const reply = await until(() => output.stdout);
  child.kill("SIGUSR2");
  expect(await done).toMatchObject({ code: 1, stdout: reply, stderr: "error: Ours.\n" });
});
