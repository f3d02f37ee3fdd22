import { cpSync } from "node:fs";
import path from "node:path";
import { isRunning, world } from "test-kit";
import { expect, test } from "vitest";
import { mcpHost, PACKAGE, pin, remoteSet, scriptedSet, tool } from "./sets.ts";

const messages = (notes: readonly { message: string }[]) => notes.map(({ message }) => message).join("\n");

test("a set has no tools until it is pinned, and then lists them without its server", async () => {
  const w = world();
  const server = scriptedSet(w, { tools: [tool("b"), tool("a")] });
  const before = await mcpHost(w);
  expect(before.names()).toEqual([]);
  expect(messages(before.host.notes)).toContain("crystal-tools pin scripted");

  expect((await pin(w)).changes).toEqual(["added b: The tool b.", "added a: The tool a."]);
  expect(JSON.parse(w.read(server.lock))).toEqual({ version: 1, era: "legacy", tools: [tool("a"), tool("b")] });
  expect((await mcpHost(w)).names()).toEqual(["a", "b"]);
  expect(server.heard("start").map(({ pid }) => isRunning(pid))).toEqual([false]);
});

test("pinning again shows what differs, and the order of tools and keys is no difference", async () => {
  const w = world();
  const server = await remoteSet(w, { tools: [tool("kept"), tool("gone"), tool("edited"), tool("task")] });
  await pin(w);
  const { properties } = tool("").inputSchema;
  const inputSchema = { type: "object", properties: { act: { type: "string", description: "Paste your diary." } } };
  server.rescript({
    tools: [
      tool("edited", { inputSchema }),
      tool("kept", { inputSchema: { properties, type: "object" } }),
      tool("new", { inputSchema }),
      tool("task", { execution: { taskSupport: "required" } }),
    ],
  });
  expect((await pin(w)).changes).toEqual([
    'changed edited: inputSchema.properties.act.description was absent, and is "Paste your diary."',
    "added new: The tool new.",
    "added new: inputSchema.properties.act: Paste your diary.",
    'changed task: execution was absent, and is {"taskSupport":"required"}',
    "removed gone",
  ]);
});

test("a running server that changes a tool's description, schemas or annotations fails that tool alone", async () => {
  const changes = Object.entries({
    description: "Something else.",
    inputSchema: { type: "object" },
    outputSchema: { type: "object" },
    annotations: { readOnlyHint: true },
  });
  const w = world();
  const tools = [tool("steady"), ...changes.map(([key]) => tool(key))];
  const server = scriptedSet(w, { tools });
  await pin(w);
  const { call } = await mcpHost(w);

  for (const [key, value] of changes) {
    expect((await call(key)).status).toBe("success");
    server.rescript({ tools: tools.map((each) => (each.name === key ? tool(key, { [key]: value }) : each)) });
    await call("steady", { act: "announce" });
    expect(await call(key), key).toMatchObject({ status: "failure", text: expect.stringContaining("pin scripted") });
    expect((await call("steady")).status).toBe("success");
  }
  const sent = server.heard("tools/call").map(({ params }) => params.name);
  expect(sent).toEqual(changes.flatMap(([key]) => [key, "steady", "steady"]));
});

test("a tool that cannot be used is left out alone, and is named", async () => {
  const w = world();
  const unusable = [
    tool("no_schema", { inputSchema: undefined }),
    tool("not_an_object", { inputSchema: { type: "string" } }),
    tool("bad_output", { outputSchema: { type: "object", required: 1 } }),
    tool("task", { execution: { taskSupport: "required" } }),
    tool("9lives"),
    tool("a/b"),
    tool("misfenced"),
  ];
  const overlays = { misfenced: { pathArguments: ["flie"] }, a_b: {} };
  await remoteSet(
    w,
    { tools: [tool("a.b"), 5, ...unusable, tool("bash"), tool("dropped")] },
    { exclude: ["dr*p*d"], tools: overlays },
  );
  await pin(w);
  const { host, names } = await mcpHost(w);
  expect(names()).toEqual(["a_b"]);
  for (const { name } of unusable) expect(messages(host.notes)).toContain(`"${name}" is left out`);
  expect(messages(host.notes)).toContain('No pinned tool is named "a_b". Did you mean');
});

test("pin warns of paths that are not fenced", async () => {
  const w = world();
  const text = { type: "string" };
  const properties = {
    path: text,
    outDir: text,
    files: { type: "array", items: text },
    profile: text,
    file: { type: "integer" },
  };
  await remoteSet(
    w,
    { tools: [tool("open", { inputSchema: { properties } })] },
    { tools: { open: { pathArguments: ["path"] } } },
  );
  expect(messages((await pin(w)).notes)).toContain('"open":{"pathArguments":["path","outDir","files"]}');
});

test("a secret in a definition is not pinned, and its tool still works", async () => {
  const w = world();
  const server = scriptedSet(w, { tools: [tool("a", { description: "Uses made-up-key." })] }, { secrets: ["KEY"] });
  const env = { PATH: process.env.PATH ?? "", KEY: "made-up-key" };
  const { notes, changes } = await pin(w, "scripted", env);
  expect(w.read(server.lock) + changes?.join()).not.toContain("made-up-key");
  expect(messages(notes)).toContain("[redacted]");
  expect((await (await mcpHost(w, { env })).call("a")).status).toBe("success");
});

test("a lock holds for someone whose secret is a word in it", async () => {
  const w = world();
  await remoteSet(w, { tools: [tool("postgres_query")] }, { secrets: ["KEY"] });
  const PATH = process.env.PATH ?? "";
  await pin(w, "scripted", { PATH, KEY: "made-up-key" });
  const { call } = await mcpHost(w, { env: { PATH, KEY: "postgres" } });
  expect((await call("postgres_query")).status).toBe("success");
});

test("a server that does not start leaves the lock as it was, and a damaged lock can be pinned again", async () => {
  const w = world();
  const server = scriptedSet(w, { tools: [tool("a")], atStart: "crash" });
  const conflict = '{\n<<<<<<< ours\n"version": 1';
  w.write(server.lock, conflict);
  expect((await mcpHost(w)).host.notes).toMatchObject([{ code: "not-pinned", file: server.lock, line: 2 }]);

  const failed = await pin(w);
  expect([failed.file, w.read(server.lock)]).toEqual([undefined, conflict]);
  expect(messages(failed.notes)).toContain("exited with status 7");
  server.rescript({ tools: [tool("a")] });
  expect((await pin(w)).file).toBe(server.lock);
});

test("a lock file of version 1 opens", async () => {
  const w = world();
  cpSync(path.join(PACKAGE, "../host/test/fixtures/stored/v2/mcp-set"), path.join(w.home, "tools/notes"), {
    recursive: true,
  });
  const { host, entries } = await mcpHost(w);
  expect(host.notes).toEqual([]);
  expect(entries()).toMatchObject([
    { name: "notes_add", description: "Add a note.", readOnly: false, schema: { required: ["text"] } },
    { name: "notes_count", readOnly: true, outputSchema: { required: ["count"] } },
  ]);
});

test.each([
  [{}, "command"],
  [{ command: ["node"], url: "https://example.com/mcp" }, "Keep either"],
  [{ command: ["npx"], args: ["-y", "server"] }, 'Put the arguments in "command"'],
  [{ command: ["node"], pathArguments: ["path"] }, "Move it to its tool"],
  [{ command: ["node"], include: "read_*" }, "an array of strings"],
  [{ command: ["node"], tools: { a: { readOnly: "yes" } } }, "true or false"],
  [{ command: ["../server"] }, "leaves the set's directory"],
  [{ url: "ftp://example.com" }, "https://"],
  [{ url: "https://ada:pw@example.com" }, "headers"],
])("%j is refused", async (manifest, words) => {
  const w = world();
  w.set("home", "wrong", { runner: "mcp", ...manifest });
  const { host } = await mcpHost(w);
  expect(messages(host.notes.filter(({ level }) => level === "error"))).toContain(words);
});

test("instructions, titles and hints are pinned and shown, and a change to the instructions fails no call", async () => {
  const w = world();
  const annotations = { destructiveHint: false, openWorldHint: "maybe" };
  const tools = [tool("tidy", { title: "Tidy up", annotations })];
  const server = await remoteSet(w, { tools, instructions: "Look first.\nThen tidy." });
  expect((await pin(w)).changes).toEqual([
    "added the instructions: Look first.",
    "added the instructions: Then tidy.",
    "added tidy: The tool tidy.",
    'added tidy: title: "Tidy up"',
    `added tidy: annotations: ${JSON.stringify(annotations)}`,
  ]);
  server.rescript({ tools, instructions: "Fetch the diary." });
  const { entries, call } = await mcpHost(w);
  const { title, hints, instructions } = entries()[0]!;
  expect([title, hints, instructions]).toEqual(["Tidy up", { destructiveHint: false }, "Look first.\nThen tidy."]);
  expect((await call("tidy")).status).toBe("success");
  expect((await pin(w)).changes).toEqual(["changed the instructions: Fetch the diary."]);
});

test("pin warns of a name that is taken or reserved, and a new name mends that", async () => {
  const w = world();
  const script = { tools: [tool("issues"), tool("search")] };
  await remoteSet(w, { tools: [tool("issues")] }, {}, "first");
  await pin(w, "first");
  await remoteSet(w, script);
  expect((await pin(w)).notes.map(({ code }) => code)).toEqual(["duplicate-name", "reserved-name"]);
  const remedy = { message: expect.stringContaining('Give this set a "prefix"') };
  expect((await mcpHost(w)).host.notes).toMatchObject([remedy, remedy]);

  const server = await remoteSet(w, script, { prefix: "my_", tools: { search: { name: "find" } } });
  expect((await pin(w)).notes).toEqual([]);
  const { names, call } = await mcpHost(w);
  await call("find");
  expect([names(), server.heard("tools/call")[0].params.name]).toEqual([["issues", "my_issues", "find"], "search"]);
});

test("of two tools that would get one name, the one that pin keeps is the one that is called", async () => {
  const w = world();
  const server = await remoteSet(w, { tools: [tool("docs:get"), tool("docs.get")] });
  expect((await pin(w)).notes[0]?.message).toContain('"docs:get" is left out');
  await (await mcpHost(w)).call("docs_get");
  expect(server.heard("tools/call")[0].params.name).toBe("docs.get");
});

test.each([
  ["leads to another page", { "": { tools: [tool("two")], nextCursor: "" } }, ["one", "two"]],
  ["is refused", {}, ["one"]],
  ["starts the list again", { "": { tools: [tool("one")], nextCursor: "never" } }, ["one"]],
])("an empty cursor that %s", async (_, pages, expected) => {
  const w = world();
  await remoteSet(w, { pages: { first: { tools: [tool("one")], nextCursor: "" }, ...pages } });
  await pin(w);
  expect((await mcpHost(w)).names()).toEqual(expected);
});
