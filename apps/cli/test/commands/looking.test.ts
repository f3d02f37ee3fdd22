import { expect, test } from "vitest";
import { scriptSet, setUp } from "../sets.ts";

test("list gives each set's fields as JSON, and its state as a table or as text", async () => {
  const { w, cli } = setUp();
  const path = scriptSet(w, "deploy", "true", { catalogs: ["work"] });
  scriptSet(w, "lint", "true");
  w.set("project", "lint", "{");

  const { sets, notes } = (await cli.json(["list"])).document;
  expect(sets[0]).toEqual({
    directory: "deploy",
    source: "home",
    path,
    runner: "exec",
    enabled: true,
    effective: true,
    state: "active",
    catalogs: ["work"],
    approval: "inherit",
    tools: ["deploy"],
  });
  expect(sets[2]).toMatchObject({ effective: false, error: expect.any(String) });
  expect(notes).toMatchObject([{ level: "error", set: "lint", line: 1 }]);

  const text = await cli.run(["list", "--format", "text"]);
  expect(text.stdout).toMatchInlineSnapshot(`
    "Set     Source   Runner  State   Trusted  Catalog    Approval  Tools
    deploy  home     exec    active  -        work       inherit   deploy
    lint    home     exec    hidden  -        plan+work  inherit   lint
    lint    project  -       broken  no       -          inherit   -
    "
  `);
  const table = await cli.run(["list"]);
  expect(table.stdout).toMatchInlineSnapshot(`
    "─────────────────────────────────────────────────────────────────────
    Set     Source   Runner  State   Trusted  Catalog    Approval  Tools
    ─────────────────────────────────────────────────────────────────────
    deploy  home     exec    active  -        work       inherit   deploy
    lint    home     exec    hidden  -        plan+work  inherit   lint
    lint    project  -       broken  no       -          inherit   -
    ─────────────────────────────────────────────────────────────────────
    "
  `);
});

test("show gives one set at the top level, with its tools' details", async () => {
  const { w, cli, built } = setUp();
  const properties = { file: { type: "string", description: "What to count." } };
  scriptSet(w, "count", "true", { properties, pathArguments: ["file"] });

  const { document } = await built.json(["show", "count"]);
  expect(document).toMatchObject({ directory: "count", source: "home", effective: true, timeoutSeconds: 120 });
  expect(document.tools).toEqual([
    {
      name: "count",
      description: "A tool.",
      schema: { type: "object", properties },
      catalogs: ["plan", "work"],
      approval: "inherit",
      pathArguments: ["file"],
    },
  ]);
  expect((await cli.run(["show", "count"])).stdout).toContain("file (string, path): What to count.");
  expect(await cli.run(["show", "cuont"])).toMatchObject({ code: 2, stderr: expect.stringContaining('"count"') });
});

test("catalog lists both catalogs unless one is named", async () => {
  const { w, cli } = setUp();
  scriptSet(w, "deploy", "true", { source: "project", catalogs: ["work"], approval: "always" });
  const catalog = async (...flags: string[]) =>
    (await cli.json(["catalog", "--disable-tool", "tool_manage", ...flags])).document;

  expect(await catalog("--approval", "plan")).toEqual({
    tools: [
      {
        name: "deploy",
        description: "A tool.",
        schema: { type: "object", properties: {} },
        catalogs: ["work"],
        source: "project",
        set: "deploy",
        runner: "exec",
        approval: { declared: "always", effective: "inherit" },
        classifier: false,
        readOnly: false,
        confinement: "none",
      },
    ],
    notes: [],
  });
  expect((await catalog("--catalog", "plan")).tools).toEqual([]);
  expect((await cli.run(["catalog", "--format", "text"])).stdout).toMatch(
    /Author +Effective[^]*^deploy +work +project +always +inherit +no +none +A tool\.$/m,
  );
});

test("catalog's table says whether a call will ask, by the mode, the author, the grants and the rules", async () => {
  const { w, cli } = setUp();
  const properties = { to: { type: "string" } };
  for (const name of ["plain", "granted", "allowed", "careful", "excused", "unfit"]) {
    scriptSet(w, name, "true", { properties });
  }
  scriptSet(w, "free", "true", { approval: "always" });
  scriptSet(w, "guarded", "true", { approval: "ask" });
  scriptSet(w, "cloned", "true", { source: "project" });
  const rules = [
    { id: "a", tool: ["allowed", "cloned"], decision: "allow" },
    { id: "b", tool: "careful", decision: "ask", unless: { when: { to: "staging" } } },
    { id: "c", tool: "excused", decision: "ask", unless: { caller: "*" } },
    { id: "d", tool: "unfit", when: { too: "x" }, decision: "deny" },
    { id: "e", when: { to: "production" }, decision: "deny" },
  ];
  w.write(`${w.home}/rules.json`, { rules });
  await cli.run(["grants", "add", "granted"]);
  async function asks(mode: string) {
    const { stdout } = await cli.run(["catalog", "--approval", mode]);
    return Object.fromEntries([...stdout.matchAll(/^(\w+) +\S*work +\w+ +(\w+)/gm)].map(([, ...row]) => row));
  }

  const fixed = { tool_manage: "depends", granted: "no", allowed: "no", free: "no", guarded: "yes", unfit: "denied" };
  expect(await asks("default")).toEqual({ ...fixed, plain: "yes", careful: "yes", excused: "yes", cloned: "yes" });
  expect(await asks("full")).toEqual({ ...fixed, plain: "no", careful: "depends", excused: "no", cloned: "no" });
});

test.each(["table", "json"])("catalog --for prints a bare array under %s, with notes on stderr", async (format) => {
  const { w, cli } = setUp();
  scriptSet(w, "deploy", "true");
  w.set("home", "garbled", "{");
  const { stdout, stderr } = await cli.run(["catalog", "--for", "anthropic", "--format", format]);
  expect(JSON.parse(stdout)).toContainEqual({
    name: "deploy",
    description: "A tool.",
    input_schema: { type: "object", properties: {} },
  });
  expect(stderr).toContain("garbled");
});

test("log gives the newest calls, oldest first", async () => {
  const { w, cli } = setUp();
  scriptSet(w, "probe", "true");
  for (const call of [["missing"], ["probe"], ["probe", "--yes"]]) await cli.run(["call", ...call]);

  const { calls } = (await cli.json(["log", "--limit", "2"])).document;
  expect(calls.map((call: any) => call.status)).toEqual(["denied", "success"]);
  expect(calls[1]).toMatchObject({
    time: expect.any(String),
    tool: "probe",
    source: "home",
    workspace: w.workspace,
    risk: "write",
    authority: "workspace",
    decision: "ask",
    decidedBy: "operator",
    status: "success",
    durationMs: expect.any(Number),
  });
  const { stdout } = await cli.run(["log", "--tool", "missing"]);
  expect(stdout).toMatch(/missing .* invalid/);
  expect(stdout).not.toContain("probe");
  expect((await cli.run(["log", "--tool", "prob"])).stderr).toContain('Did you mean "probe"?');
  expect((await cli.run(["log", "--limit", "few"])).code).toBe(2);
});

test("list says that a set lacks trust, where catalog leaves it out for that", async () => {
  const { w, cli } = setUp();
  scriptSet(w, "deploy", "true", { source: "project", secrets: ["TOKEN"] });

  expect((await cli.run(["list", "--format", "text"])).stdout).toMatch(/^deploy +project +exec +untrusted /m);
  expect((await cli.json(["list"])).document.sets).toMatchObject([{ state: "untrusted", effective: true }]);
  expect((await cli.json(["catalog", "--disable-tool", "tool_manage"])).document.tools).toEqual([]);
});
