import { openRegistry } from "@crystal-tools/host";
import { moduleRunner } from "@crystal-tools/runner-module";
import { world } from "test-kit";
import { expect, test } from "vitest";
import { dependency, install, open } from "./sets.ts";

const ONE = `export const one = tool("one", { invoke: () => "" }), other = 1;`;

test.each([
  ["no tool", "export const answer = 42;", {}, /exports no tool/],
  ["two tools of one name", `${ONE} export default tool("one", { invoke() {} });`, {}, /Two tools are named "one"/],
  ["a listed export that is missing", ONE, { types: ["one", "othre"] }, /types.*"othre".*Did you mean "other"/],
  ["a listed export that is no tool", ONE, { types: ["one", "other"] }, /"other" is not a tool/],
  ["an empty list of exports", ONE, { types: [] }, /allows no tool/],
  ["an overlay for no tool", ONE, { tools: { onw: {} } }, /"onw".*Did you mean "one"/],
  ["a path argument that the schema lacks", ONE, { tools: { one: { pathArguments: ["paht"] } } }, /paht/],
  ["a tool with no name", `export const x = tool(undefined, { invoke() {} });`, {}, /exported as "x" needs a name/],
  ["a tool with nothing to run", `export default tool("one", {});`, {}, /needs an invoke/],
  ["a classifier that is no function", `export default tool("one", { invoke() {}, classify: {} });`, {}, /classify/],
  ["a readOnly that is no boolean", `export default tool("one", { invoke() {}, readOnly: "yes" });`, {}, /readOnly/],
  ["an entry that is not there", ONE, { entry: "main.ts" }, /entry.*"main.ts" is not a file/],
])("%s refuses the set", async (_, code, manifest, message) => {
  const w = world();
  install(w, "faulty", code, manifest);
  const { names, noteOn } = await open(w);
  expect(names()).toEqual([]);
  expect(noteOn("faulty")).toMatchObject({ level: "error", message: expect.stringMatching(message) });
});

test.each([
  [`schema: { "~standard": { validate() {} } }`, /no JSON Schema form/],
  ["schema: undefined", /schema of "two" must be a JSON Schema/],
  ["outputSchema: []", /outputSchema of "two" must be a JSON Schema/],
  [`schema: { type: "object", properties: { a: { type: "strnig" } } }`, /strnig/],
])("a tool with %s is left out by itself", async (members, message) => {
  const w = world();
  install(w, "pair", `${ONE} export const two = tool("two", { invoke() {}, ${members} });`);
  const { names, noteOn } = await open(w);
  expect(names()).toEqual(["one"]);
  expect(noteOn("pair")).toMatchObject({ tool: "two", message: expect.stringMatching(message) });
});

test("an overlay with wrong catalogs costs only its own tool", async () => {
  const w = world();
  install(w, "pair", `${ONE} export const two = tool("two", { invoke() {} });`, {
    tools: { one: { catalogs: ["play"] } },
  });
  const { names, noteOn } = await open(w);
  expect([names(), noteOn("pair")?.tool]).toEqual([["two"], "one"]);
});

test.each([
  { isolation: "process" },
  { permissions: { env: ["REGION"] } },
  { permissions: { network: ["a.test"] } },
  { permissions: { read: ["~"] } },
  { isolation: "process", sandbox: true },
])("a project set with %j runs nothing until it is trusted", async (manifest) => {
  const w = world();
  install(w, "eager", `console.log("loaded"); ${ONE}`, { source: "project", ...manifest });
  const { names, noteOn, logs } = await open(w);
  expect([names(), noteOn("eager")?.code, logs]).toEqual([[], "untrusted", []]);
});

test("trust covers a bundled file in node_modules, which is found without running anything", async () => {
  const w = world();
  const files = dependency("lib", { "index.js": `console.log("loaded");` });
  const directory = install(w, "eager", `import "lib"; ${ONE}`, {
    source: "project",
    permissions: { env: ["A"] },
    files,
  });
  const registry = await openRegistry({ home: w.home, workspace: w.workspace, runners: [moduleRunner()] });
  await registry.trust(["eager"]);
  expect((await open(w)).names()).toEqual(["one"]);

  w.write(`${directory}/node_modules/lib/index.js`, `console.log("changed");`);
  const { names, logs } = await open(w);
  expect([names(), logs]).toEqual([[], []]);
});
