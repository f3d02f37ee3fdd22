import { parseToolsJson, readExecSet } from "@crystal-tools/manifest";
import * as fc from "fast-check";
import { expect, test } from "vitest";

const body = { description: "A tool.", schema: { type: "object", properties: { file: { type: "string" } } } };
const shorthand = (more = {}) => ({ runner: "exec", command: ["acme"], ...body, ...more });
const several = (tools: unknown, more = {}) => ({ runner: "exec", command: ["acme"], tools, ...more });
const tool = (name: unknown, more = {}) => ({ name, ...body, ...more });

function read(manifest: unknown, set = "acme") {
  const notes = [];
  const text = typeof manifest === "string" ? manifest : JSON.stringify(manifest, null, 2);
  const report = (note, advice) => notes.push({ ...note, advice });
  const { declaration } = parseToolsJson(text, { file: "tools.json", set, report });
  return { tools: readExecSet(declaration), notes };
}

test("the shorthand is one tool with the directory's name, and defaults for the rest", () => {
  const defaults = {
    stdin: true,
    argv: [],
    pathArguments: [],
    output: "text",
    successCodes: [],
    setOptions: { env: {} },
  };
  expect(read(shorthand({ name: "ignored", $schema: "ignored" }))).toEqual({
    tools: [{ name: "acme", at: [], command: [{ text: "acme", at: ["command", 0] }], ...body, ...defaults }],
    notes: [],
  });
});

test("each tool of an array adds to the set's command, and has its own settings", () => {
  const own = { command: ["ship"], approval: "ASK", catalogs: ["Plan"], output: "Content", successCodes: [1] };
  const { tools, notes } = read(several([tool("one", own), tool("two")], { stdin: false }), "Acme.Tools");

  expect(notes).toEqual([]);
  expect(tools.map(({ command }) => command.map((word) => word.text))).toEqual([["acme", "ship"], ["acme"]]);
  expect(tools).toMatchObject([
    { name: "one", stdin: false, approval: "ask", catalogs: ["plan"], output: "content", successCodes: [1] },
    { name: "two", stdin: false, approval: undefined, catalogs: undefined, output: "text" },
  ]);
});

test("argv entries keep the order of the file, even with keys that are numbers", () => {
  const { tools } = read(`{ "runner": "exec", "command": ["acme"], "description": "A tool.",
    "schema": { "properties": { "b": {}, "2": {}, "1": {}, "__proto__": {}, "a": {} } },
    "argv": { "b": "-b", "2": "--two=", "1": { "switch": "-1" }, "__proto__": { "positional": true },
      "a": { "positional": true, "afterDashes": true } } }`);
  expect(tools[0].argv).toEqual([
    { property: "b", form: "pair", flag: "-b" },
    { property: "2", form: "joined", flag: "--two=" },
    { property: "1", form: "switch", flag: "-1" },
    { property: "__proto__", form: "positional" },
    { property: "a", form: "afterDashes" },
  ]);
});

test.each([
  [/^command: Name the program/, shorthand({ command: undefined })],
  [/^command: Name the program/, shorthand({ command: [] })],
  [/^command\[0]: Name the program/, shorthand({ command: ["", "x"] })],
  [/^command: No shell splits/, shorthand({ command: "git status" })],
  [/^command\[1]: Write a string/, shorthand({ command: ["sleep", 5] })],
  [/^command\[1]: .*NUL/, shorthand({ command: ["echo", "\0"] })],
  [/^description: .*required/, shorthand({ description: undefined })],
  [/^schema: .*required/, shorthand({ schema: undefined, pathArguments: ["file"] })],
  [/^schema.type: /, shorthand({ schema: { type: "string" } })],
  [/^stdin: /, shorthand({ stdin: "yes" })],
  [/^output: /, shorthand({ output: "html" })],
  [/^successCodes\[1]: /, shorthand({ successCodes: [0, "1"] })],
  [/^successCodes\[0]: /, shorthand({ successCodes: [-1] })],
  [/^pathArguments\[0]: .*Did you mean "file"/, shorthand({ pathArguments: ["flie"] })],
  [/^pathArguments\[0]: .*not in schema/, shorthand({ pathArguments: ["constructor"] })],
  [/^argv.flie: .*Did you mean "file"/, shorthand({ argv: { flie: "--file" } })],
  [/^argv: Write an object/, shorthand({ argv: ["--file"] })],
  [/^argv.file: Write a flag/, shorthand({ argv: { file: true } })],
  [/^argv.file: The flag is empty/, shorthand({ argv: { file: "" } })],
  [/^argv.file: Write one of/, shorthand({ argv: { file: { afterDashes: true } } })],
  [/^argv.file: Write one of/, shorthand({ argv: { file: { switch: "-f", positional: true } } })],
  [/^argv.file.switch: Write a string/, shorthand({ argv: { file: { switch: true } } })],
  [/^tools: The array is empty/, several([])],
  [/^tools: Write an array/, several({})],
  [/^tools\[0]: Write an object/, several(["one"])],
  [/^tools\[0].name: .*required/, several([tool(undefined)])],
  [/^tools\[1].name: "a.b"/, several([tool("one"), tool("a.b")])],
  [/^tools\[1].name: An earlier tool/, several([tool("one"), tool("one")])],
  [/^tools\[0].approval: /, several([tool("one", { approval: "never" })])],
  [/^tools\[1].command: Name/, several([tool("one", { command: ["a"] }), tool("two")], { command: undefined })],
  ...Object.entries({ ...body, argv: {}, pathArguments: [], output: "text", successCodes: [] }).map(([key, value]) => [
    new RegExp(`^${key}: Beside a "tools" array`),
    several([tool("one")], { [key]: value }),
  ]),
])("the set is skipped with the one note %s", (message, manifest) => {
  expect(read(manifest)).toMatchObject({
    tools: undefined,
    notes: [{ level: "error", message: expect.stringMatching(message) }],
  });
});

test("the shorthand needs a directory name that is also a tool name", () => {
  expect(read(shorthand(), "Acme.Tools")).toMatchObject({ tools: undefined, notes: [{ code: "bad-name" }] });
});

test.each([[[]], [["review"]], ["plan"]])("catalogs of %j omit only their own tool", (catalogs) => {
  expect(read(several([tool("lost", { catalogs }), tool("kept")]))).toMatchObject({
    tools: [{ name: "kept" }],
    notes: [{ level: "error", tool: "lost" }],
  });
});

test("another spelling is read, a typo is not, and a set's field in a tool earns advice", () => {
  const more = { path_arguments: ["file"], Catalogs: ["work"], successCode: [1], stdin: false };
  const { tools, notes } = read(several([tool("one", more)]));

  expect(tools).toMatchObject([{ pathArguments: ["file"], catalogs: ["work"], successCodes: [] }]);
  expect(notes.map(({ code, advice }) => [code, advice])).toEqual([
    ["key-spelling", false],
    ["unknown-key", false],
    ["set-only-key", true],
    ["key-spelling", false],
  ]);
});

test("whatever a field holds, the reader gives tools or an error, and never throws", async () => {
  const keys = fc.constantFrom(
    ...Object.keys(shorthand()),
    "name",
    "tools",
    "argv",
    "pathArguments",
    "successCodes",
    "env",
    "cwd",
    "workspacePath",
    "outputSchema",
    "maxOutput",
    "readOnly",
  );
  await fc.assert(
    fc.property(keys, fc.jsonValue({ maxDepth: 3 }), fc.boolean(), (key, value, isNested) => {
      const { tools, notes } = read(isNested ? several([tool("one", { [key]: value })]) : shorthand({ [key]: value }));
      expect(tools?.length === 1 || notes.some((note) => note.level === "error")).toBe(true);
    }),
    { numRuns: 500 },
  );
});

test("null is absent for every optional key, and missing for a required one", () => {
  const keys = ["stdin", "tools", "pathArguments", "output", "successCodes", "env", "cwd", "enabled", "catalogs"];
  const nulls = Object.fromEntries(keys.map((key) => [key, null]));
  expect(read(shorthand({ ...nulls, argv: { file: null } }))).toEqual(read(shorthand()));
  expect(read(shorthand({ schema: null })).notes).toMatchObject([{ code: "missing-field" }]);
});

test.each([
  { env: ["A=1"] },
  { env: { PORT: 8080 } },
  { env: { "A=B": "c" } },
  { env: { CRYSTAL_WORKSPACE: "/" } },
  { cwd: 5 },
  { workspacePath: "bin" },
  { timeoutSeconds: "soon" },
  { maxOutput: "lots" },
  { maxOutput: 0 },
  { outputSchema: { type: "array" } },
])("%j on a tool is ignored, with a warning", (more) => {
  const { tools, notes } = read(several([tool("one", more)]));
  expect(tools).toEqual(read(several([tool("one")])).tools);
  expect(notes).toMatchObject([{ level: "warning", advice: false, message: expect.stringContaining("Ignored.") }]);
});

test("workspacePath keeps only the folders that stay in the workspace", () => {
  const { tools, notes } = read(shorthand({ workspacePath: ["/bin", "../bin", "~/bin", "a:/bin", "./bin"] }));
  expect([tools[0].setOptions.workspacePath, notes.length]).toEqual([["./bin"], 4]);
});

test("a wrong readOnly skips the set, and maxOutput is held to its range", () => {
  expect(read(several([tool("one", { readOnly: "yes" })])).tools).toBeUndefined();
  const { tools, notes } = read(several([tool("low", { maxOutput: 10 }), tool("high", { maxOutput: 1e6 })]));
  expect([tools.map(({ maxOutput }) => maxOutput), notes.length]).toEqual([[1000, 100_000], 2]);
});

test("validation points out a default that the program never receives", () => {
  const properties = { depth: { $ref: "#/$defs/depth" }, quiet: { default: false }, other: { default: 1 } };
  const more = {
    schema: { properties, $defs: { depth: { default: 3 } } },
    argv: { depth: "-d", quiet: { switch: "-q" } },
  };
  expect(read(shorthand(more)).notes).toMatchObject([
    { advice: true, message: expect.stringContaining("depth.default") },
  ]);
  expect(read(several([tool("one", more)], { applyDefaults: true })).notes).toEqual([]);
});

test.each([
  [shorthand({ isolation: "isolate" }), "no-protection"],
  [several([tool("one", { Sandbox: true })]), "set-only-key"],
])("validation points out a protection that is not given (%#)", (manifest, code) => {
  expect(read(manifest)).toMatchObject({ tools: [{}], notes: [{ code, advice: true }] });
});

test("validation points out an env value that looks as if it would be expanded", () => {
  const env = { A: "${TOKEN}", B: "Bearer {{env.TOKEN}}", C: "$5" };
  const { tools, notes } = read(shorthand({ env }));
  expect([tools[0].setOptions.env, notes.map(({ code }) => code)]).toEqual([env, ["literal-value", "literal-value"]]);
});
