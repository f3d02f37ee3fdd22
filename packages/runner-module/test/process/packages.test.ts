import { openRegistry } from "@crystal-tools/host";
import { moduleRunner } from "@crystal-tools/runner-module";
import { world } from "test-kit";
import { expect, test } from "vitest";
import { dependency, install, open } from "../sets.ts";

const ESM = { type: "module" };
const lib = (index: string, more: Record<string, string> = {}, fields: object = {}) =>
  dependency("lib", { "index.js": index, ...more }, fields);

async function said(imports: string, files: Record<string, unknown>) {
  const w = world();
  const code = `${imports}\nexport default tool("say", { invoke: async () => String(await word) });`;
  install(w, "one", code, { isolation: "process", files: { "package.json": ESM, ...files } });
  return (await open(w)).text("say");
}

/** Each package, by what is special about it: its `index.js`, its other files, and its `package.json`. */
const PACKAGES: Record<string, [index: string, more?: Record<string, string>, fields?: object]> = {
  "a late import": [
    `const late = (name) => import(name); export const word = (await late("./w.js")).default;`,
    { "w.js": `export default "found";` },
    ESM,
  ],
  "a late require": [`exports.word = require(["./w", "js"].join("."));`, { "w.js": `module.exports = "found";` }],
  "one instance of each file": [
    `exports.word = require("./w.js") === require(__dirname + "/w.js") && "found";`,
    { "w.js": "" },
  ],
  "exports that only running it shows": [`module.exports = Object.create({ word: "found" });`],
  "an ES module in a package of no type": [`export const word = "found";`],
  "no CommonJS names in an ES module": [
    `export const word = typeof require + typeof module === "undefinedundefined" && "found";`,
    {},
    ESM,
  ],
  "a worker": [
    `exports.word = new Promise((done) => new (require("worker_threads").Worker)(__dirname + "/w.js").on("message", done));`,
    { "w.js": `require("worker_threads").parentPort.postMessage("found");` },
  ],
  TypeScript: [`export { word } from "./w.ts";`, { "w.ts": `export const word: string = "found";` }, ESM],
  "an import with no extension": [`export { word } from "./w";`, { "w.js": `export const word = "found";` }, ESM],
  "JSON with no attribute": [`export { default as word } from "./w.json";`, { "w.json": `"found"` }, ESM],
  "the contract": [`exports.word = require("@crystal-tools/contract").defineTool && "found";`],
};

test("packages of every kind work in a process", async () => {
  const names = Object.keys(PACKAGES).map((kind) => kind.replaceAll(" ", "_"));
  const files = Object.values(PACKAGES).map(([index, more, fields], at) =>
    dependency(names[at], { "index.js": index, ...more }, fields),
  );
  const imports = names.map((name) => `import { word as ${name} } from "${name}";`).join("\n");
  const report = `const word = JSON.stringify({ ${names.map((name) => `${name}: await ${name}`).join()} });`;
  expect(JSON.parse(await said(imports + report, Object.assign({}, ...files)))).toEqual(
    Object.fromEntries(names.map((name) => [name, "found"])),
  );
});

// Each of these fails the bundler's first pass, which would change how the packages beside it are loaded.
test.each([
  ["sloppy code", `with ({ a: "found" }) exports.word = a;`],
  ["a missing import that is never reached", `exports.word = "found"; exports.never = () => require("absent");`],
])("a package with %s works in a process", async (_, index) => {
  expect(await said(`import { word } from "lib";`, lib(index))).toBe("found");
});

test("a package runs in its place among the author's imports, and its default export is Node's", async () => {
  const files = { "setup.ts": `globalThis.early = "found";`, ...lib("export default globalThis.early;", {}, ESM) };
  expect(await said(`import "./setup.ts"; import word from "lib";`, files)).toBe("found");
});

test("the author's CommonJS can reach an ES module of a package", async () => {
  const files = {
    "old.cjs": `module.exports = require("./new.ts").word;`,
    "new.ts": `export { word } from "lib";`,
    ...lib(`export const word = "found";`, {}, ESM),
  };
  expect(await said(`import word from "./old.cjs";`, files)).toBe("found");
});

test("a package can be imported late, by the author's own late import too", async () => {
  const files = { "late.ts": `export { word } from "lib";`, ...lib(`export const word = await "fou";`, {}, ESM) };
  const both = `const word = (async () => (await import("./late.ts")).word + (await import("lib")).word.length)();`;
  expect(await said(both, files)).toBe("fou3");
});

test("a package cannot import from above the set", async () => {
  const files = {
    ...lib(`try { require("above"); } catch (error) { exports.word = error.code; }`),
    "../node_modules/above.js": "",
  };
  expect(await said(`import { word } from "lib";`, files)).toBe("MODULE_NOT_FOUND");
});

test("trust covers the files of a package that Node loads", async () => {
  const w = world();
  const options = {
    source: "project",
    isolation: "process",
    files: lib(`require("./w.js");`, { "w.js": "" }),
  } as const;
  const directory = install(w, "one", `import "lib"; export default tool("one", { invoke() {} });`, options);
  await (await openRegistry({ home: w.home, workspace: w.workspace, runners: [moduleRunner()] })).trust(["one"]);
  expect((await open(w)).names()).toEqual(["one"]);
  w.write(`${directory}/node_modules/lib/w.js`, "// Changed.");
  expect((await open(w)).names()).toEqual([]);
});
