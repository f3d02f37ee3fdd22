import { execManifest, world } from "test-kit";
import { expect, test } from "vitest";
import { execHost, planOf } from "./sets.ts";

const tool = (name: string, more = {}) => ({ name, description: "A tool.", schema: {}, ...more });

test("a tool's options replace its set's, except that env merges", async () => {
  const w = world();
  for (const folder of ["web", "api"]) w.write(`app/${folder}/bin/where`, `#!/bin/sh\necho ${folder} "$A" "$B" "$PWD"`);
  w.set("home", "kit", {
    runner: "exec",
    command: ["where"],
    env: { A: "$HOME", B: "set" },
    cwd: "web",
    workspacePath: ["web/bin"],
    tools: [tool("inherits"), tool("differs", { env: { B: "own" }, cwd: "api", workspacePath: ["api/bin"] })],
  });
  const host = await execHost(w);

  expect((await host.call({ name: "inherits" })).text).toBe(`web $HOME set ${w.at("app/web")}\n`);
  expect((await host.call({ name: "differs" })).text).toBe(`api $HOME own ${w.at("app/api")}\n`);
});

test("the summary gives each tool's options, then the set's, then its confinement", async () => {
  const { plan } = await planOf(world().root, {
    command: ["lint"],
    env: { MODE: "two\nlines" },
    workspacePath: ["node_modules/.bin"],
    sandbox: true,
    permissions: { read: ["~/rules"], network: ["example.com:443"] },
    tools: [tool("web", { cwd: "web" })],
  });
  expect(plan.summary).toEqual([
    "web runs lint",
    "web starts in web",
    'sets MODE="two\\nlines"',
    expect.stringMatching(/node_modules\/\.bin.*trust does not pin/),
    "runs in the sandbox",
    "may read ~/rules",
    "may connect to example.com:443",
  ]);
});

test("a program that cannot start is reported once, and only to validation", async () => {
  const w = world();
  const directory = w.set("home", "kit", {}, { inert: "Not executable." });
  w.write("app/bin/local", "#!/bin/sh");
  const { plan, problems } = await planOf(directory, {
    tools: ["./inert", "no-such-program", "sh", "local"].map((program, index) =>
      tool(`t${index}`, { command: [program], workspacePath: ["bin"] }),
    ),
  });
  const shared = await planOf(directory, { command: ["no-such-program"], tools: [tool("one"), tool("two")] });
  const open = async (opened, validating) => (await opened.open({ workspaceRoot: w.workspace, validating })).close();

  await open(plan, false);
  expect(problems).toEqual([]);
  await open(plan, true);
  await open(shared.plan, true);
  expect([...problems, ...shared.problems]).toEqual(
    ["tools.0.command.0", "tools.1.command.0", "command.0"].map((at) => ["advice", "missing-program", at]),
  );
});

test("a sandboxed tool does not run for a host that gives it no sandbox", async () => {
  const w = world();
  const context = {
    workspaceRoot: w.workspace,
    signal: new AbortController().signal,
    textLimit: 1000,
    dataDirectories: () => ({ global: w.home, project: w.workspace }),
  };
  const invoke = async (more) => {
    const { plan } = await planOf(w.root, execManifest(["touch", "ran"], {}, more));
    const set = await plan.open(context as any);
    return Promise.resolve(set.tools[0].invoke({}, context as any)).finally(() => set.close());
  };

  expect(await invoke({ sandbox: true })).toMatchObject({ failed: true, text: expect.stringContaining("sandbox") });
  expect(w.exists("app/ran")).toBe(false);
  await invoke({});
  expect(w.exists("app/ran")).toBe(true);
});
