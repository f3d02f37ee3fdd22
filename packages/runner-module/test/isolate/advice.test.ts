import { world } from "test-kit";
import { expect, test } from "vitest";
import { dependency, install, open } from "../sets.ts";

const PROCESS = /isolate.*"isolation": "process", "sandbox": true/;
const BUILDS = /isolate.*"builds": "node"/;

async function failureOf(code: string, packageFields: object = {}, manifest: object = {}) {
  const w = world();
  const files = dependency("lib", { "index.js": `import { parseArgs } from "node:util"; ${code}` }, packageFields);
  install(w, "one", `import { use } from "lib"; export default tool("one", { invoke: use });`, { files, ...manifest });
  const { call, noteOn } = await open(w);
  return noteOn("one")?.message ?? (await call("one")).text;
}

test.each([
  ["WebAssembly.compile()", PROCESS],
  ["new CompressionStream()", PROCESS],
  ["process.memoryUsage()", PROCESS],
  ["parseArgs()", PROCESS],
  ["import(String(Math.random()))", PROCESS],
  ["require(String(Math.random()))", PROCESS],
  ["document.title", BUILDS],
])("%s names the line to add", async (expression, line) => {
  expect(await failureOf(`export const use = () => ${expression};`)).toMatch(line);
});

test("a library that trips in its build for browsers, or while it loads, is pointed at its build for Node", async () => {
  const browser = { browser: { http: false } };
  const reads = `import http from "http"; export const use = () => http.get();`;
  expect(await failureOf(reads, browser)).toMatch(BUILDS);
  expect(await failureOf(reads, browser, { builds: "node" })).not.toMatch(BUILDS);
  expect(await failureOf(`export const use = process.versions.node.split(".");`)).toMatch(BUILDS);
});

test("a very long message is not searched", async () => {
  expect(await failureOf(`export function use() { throw new Error("x".repeat(3e6)); }`)).toContain(
    "characters left out",
  );
});

test.each([`throw new Error("over quota")`, "null.size", "misspelt()", "process.nonsense()"])(
  "%s is an ordinary failure",
  async (statement) => {
    expect(await failureOf(`export function use() { ${statement}; }`)).not.toContain("isolate");
  },
);
