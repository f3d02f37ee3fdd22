import path from "node:path";
import { pathToFileURL } from "node:url";
import { moduleRunner } from "@crystal-tools/runner-module";
import { world } from "test-kit";
import { expect, test } from "vitest";
import { dependency, install, open } from "../sets.ts";

const saying = (imports: string, word = "word") =>
  `${imports}\nexport default tool("say", { invoke: async () => String(${word}) });`;
const WORD = `exports.word = "found";`;

async function said(code: string, files: Record<string, unknown>) {
  const w = world();
  install(w, "one", code, { files });
  return (await open(w)).text("say");
}

test.each([
  ["upstairs", /"upstairs" was not found.*npm install --prefix \. upstairs$/],
  ["@acme/kit/deep", /npm install --prefix \. @acme\/kit$/],
  ["../neighbour.js", /leads out of the set/],
  ["./linked.js", /leads out of the set/],
  ["./absent.js", /not found. Check the path/],
  ["@crystal-tools/host", /host's own/],
  ["@crystal-tools/contract/testing", /host's own/],
  ["node:child_process", /node:child_process.*"isolation": "process"/],
  ["net", /"net".*"isolation": "process"/],
])("importing %s refuses the set, at the line of the import", async (specifier, message) => {
  const w = world();
  const directory = install(w, "one", saying(`import { word } from "${specifier}";`));
  w.write(path.join(directory, "../node_modules/upstairs/index.js"), WORD);
  w.link(path.join(directory, "linked.js"), w.write(path.join(directory, "../neighbour.js"), WORD));
  const { noteOn } = await open(w);
  expect(noteOn("one")).toMatchObject({
    file: `${directory}/index.ts`,
    line: 2,
    column: 22,
    message: expect.stringMatching(message),
  });
});

test("an import of a pattern is bundled, but only from inside the set", async () => {
  const code = (folder: string) =>
    saying(`let name = "en"; name += "";`, `(await import(\`${folder}/\${name}.js\`)).word`);
  expect(await said(code("./words"), { "words/en.js": WORD })).toBe("found");

  const w = world();
  install(w, "one", code("../words"), { files: { "../words/en.js": WORD } });
  expect((await open(w)).noteOn("one")?.message).toMatch(/leads out of the set/);
});

test.each([
  ["broken", "{ not json", "{ nor this"],
  [
    "meddling",
    { type: "module", browser: { "./one/word.js": false } },
    { compilerOptions: { paths: { "*": ["./x"] } } },
  ],
])("%s configuration above the set is not read", async (_, manifest, tsconfig) => {
  const files = { "word.js": WORD, "../package.json": manifest, "../tsconfig.json": tsconfig };
  expect(await said(saying(`import { word } from "./word.js";`), files)).toBe("found");
});

test("the set's own tsconfig paths, package imports and .js names for .ts files work", async () => {
  const imports = `import { a } from "@/a"; import { b } from "#b"; import { c } from "./c.js"; import d from "./d.json" with { type: "json" };`;
  const files = {
    "tsconfig.json": `{ // A comment.\n"extends": "../above.json", "compilerOptions": { "paths": { "@/*": ["./src/*"] }, } }`,
    "package.json": { type: "module", imports: { "#b": "./src/b.ts" } },
    "src/a.ts": `export const a: string = "a";`,
    "src/b.ts": Buffer.from(`\uFEFFexport const b = "b";`, "utf16le"),
    "c.ts": `\uFEFFexport const c = import.meta.filename.slice(-4);`,
    "d.json": `"d"`,
  };
  expect(await said(saying(imports, "[a, b, c, d]"), files)).toBe("a,b,c.ts,d");
});

test("a package's browser build is preferred, and one with only a Node build still loads", async () => {
  const builds = { "node.js": `exports.word = "node";`, "web.js": `exports.word = "web";` };
  const files = {
    ...dependency("both", builds, { exports: { node: "./node.js", browser: "./web.js" } }),
    ...dependency("mapped", builds, { main: "node.js", browser: { "./node.js": "./web.js" } }),
    ...dependency("server", builds, { exports: { node: "./node.js" } }),
  };
  const imports = `import * as a from "both"; import * as b from "mapped"; import * as c from "server";`;
  expect(await said(saying(imports, "[a.word, b.word, c.word]"), files)).toBe("web,web,node");
});

test("in a package of type module, the default import of CommonJS is its exports, as in Node", async () => {
  const files = {
    "package.json": { type: "module" },
    ...dependency("old", { "index.js": `exports.__esModule = true; ${WORD}` }),
  };
  expect(await said(saying(`import old from "old";`, "old.word"), files)).toBe("found");
});

test("a dependency may try an import that is missing, but not rely on one", async () => {
  const trying = `try { exports.word = require("extra").word; } catch { exports.word = "without"; }`;
  const code = saying(`import { word } from "lib";`);
  expect(await said(code, { ...dependency("lib", { "index.js": trying }), "../node_modules/extra.js": WORD })).toBe(
    "without",
  );

  const w = world();
  install(w, "one", code, { files: dependency("lib", { "index.js": `exports.word = () => require("extra");` }) });
  expect((await open(w)).noteOn("one")?.message).toContain('"extra" was not found');
});

test("a dependency may try a native add-on, and do without it", async () => {
  const trying = `try { require("./fast.node"); } catch (error) { exports.word = error.message; }`;
  const files = dependency("lib", { "index.js": trying, "fast.node": "" });
  expect(await said(saying(`import { word } from "lib";`), files)).toMatch(/native add-on.*"isolation": "process"/);
});

test("a dependency may import, take apart and extend a built-in that an isolate lacks, until it uses it", async () => {
  const library = `import http, { Agent } from "node:http"; import { exec } from "child_process"; import { promisify } from "util";
    import { DEFAULT_MIN_VERSION } from "node:tls"; import { createReadStream } from "node:fs";
    class Pool extends Agent {}
    export const uses = [promisify(exec), () => new Pool(), () => http.get(""), () => "a" + DEFAULT_MIN_VERSION, createReadStream];`;
  const code = saying(
    `import { uses } from "lib";`,
    `(await Promise.all(uses.map(attempt))).map((text) => text.split(" is not available")[0])`,
  );
  expect(await said(code, dependency("lib", { "index.js": library }))).toBe(
    "node:child_process.exec,node:http.Agent,node:http.get,node:tls.DEFAULT_MIN_VERSION,fs.createReadStream",
  );
});

test("a syntax error names its line and column, whatever the file asks about itself", async () => {
  const w = world();
  const files = { "part.ts": `const é = import.meta.url; const = 1;`, "package.json": { type: "module" } };
  const directory = install(w, "one", `import "./part.ts";`, { files });
  expect((await open(w)).noteOn("one")).toMatchObject({ file: `${directory}/part.ts`, line: 1, column: 34 });
});

test("a shared module wins over the set's copy, brings its own imports, and opens nothing else", async () => {
  const w = world();
  const entry = w.write("embedder/kit.js", `exports.word = require("./inner.js").word;`);
  const inner = w.write("embedder/inner.js", WORD);
  install(w, "one", saying(`import { word } from "kit";`), {
    files: dependency("kit", { "index.js": `exports.word = "own";` }),
  });
  install(w, "prying", saying(`import "kit"; import { word } from "${inner}";`));
  const { text, noteOn } = await open(w, { sharedModules: { kit: pathToFileURL(entry) } });
  expect(await text("say")).toBe("found");
  expect(noteOn("prying")?.message).toMatch(/leads out of the set/);
  expect(await (await open(w)).text("say")).toBe("own");
  expect(() => moduleRunner({ sharedModules: { kit: "./kit.js" } })).toThrow(/absolute path/);
});

test.each(["package.json", "tsconfig.json"])("a %s that links out of the set is not read", async (name) => {
  const w = world();
  const directory = install(w, "say", saying(`import { word } from "alias";`), {
    files: { "other.js": `exports.word = "other";`, ...dependency("alias", { "index.js": WORD }) },
  });
  const outside = { browser: { alias: "./other.js" }, compilerOptions: { paths: { alias: ["./other.js"] } } };
  w.link(`${directory}/${name}`, w.write("outside.json", outside));
  expect(await (await open(w)).text("say")).toBe("found");
});

test.each([
  [`const require = createRequire(import.meta.url); export const word = require("./word.cjs").word;`],
  [`export const word = createRequire(import.meta.url)('./word.cjs').word;`],
  [`var __require$1 = /* @__PURE__ */ make(import.meta.url); export const word = __require$1("inner").word;`],
  [
    `const load = createRequire(import.meta.url); export const word = load.resolve("./word.cjs").endsWith("lib/word.cjs") && "found";`,
  ],
  [`const load = createRequire(import.meta.url); export let word; try { load("absent"); } catch { word = "found"; }`],
  [`const load = createRequire(import.meta.url); export const word = "found", never = () => load("./throws.cjs");`],
])("a literal name given to createRequire is bundled: %s", async (code) => {
  const index = `import { createRequire, createRequire as make } from "node:module"; ${code}`;
  const files = { "index.js": index, "word.cjs": WORD, "throws.cjs": "throw 1;" };
  const all = { ...dependency("lib", files, { type: "module" }), ...dependency("inner", { "index.js": WORD }) };
  expect(await said(saying(`import { word } from "lib";`), all)).toBe("found");
});

test("createRequire reaches neither a computed name nor a file outside the set", async () => {
  const imports = `import { createRequire } from "node:module"; const load = createRequire(import.meta.url);`;
  const tries = `await Promise.all([() => load("../neighbour.js"), () => load("./wo" + "rd.js")].map(attempt))`;
  const files = { "word.js": WORD, "../neighbour.js": WORD };
  expect(await said(saying(imports, tries), files)).toBe("MODULE_NOT_FOUND,MODULE_NOT_FOUND");
});
