import { loopback, world } from "test-kit";
import { expect, test } from "vitest";
import { copyPackage, install, open } from "./sets.ts";

test.each([
  ["yaml", `import YAML, { parse } from "yaml";`, `YAML.stringify(parse("a: &x [1]\\nb: !!binary aGk=").a)`, "- 1\n"],
  ["marked", `import { marked } from "marked";`, `marked.parse("# Hi *there*")`, "<h1>Hi <em>there</em></h1>\n"],
  [
    "diff",
    `import { applyPatch, createPatch } from "diff";`,
    `applyPatch("a\\n", createPatch("f", "a\\n", "b\\n"))`,
    "b\n",
  ],
  [
    "date-fns",
    `import { addDays, format } from "date-fns"; import { de } from "date-fns/locale/de";`,
    `format(addDays(new Date(2024, 1, 28), 2), "d MMMM yyyy", { locale: de })`,
    "1 März 2024",
  ],
  ["semver", `import semver from "semver";`, `semver.maxSatisfying(["1.2.0", "1.9.1", "2.0.0"], "^1.0.0")`, "1.9.1"],
  [
    "lodash",
    `import _ from "lodash"; import debounce from "lodash/debounce";`,
    `new Promise((done) => debounce(done, 2)(_.template("<%= a %>")(_.cloneDeep({ a: _.kebabCase("So It Goes") }))))`,
    "so-it-goes",
  ],
  [
    "picomatch",
    `import picomatch from "picomatch";`,
    `["a/b.ts", "a/b.js"].filter((file) => picomatch("**/*.ts")(file)).join()`,
    "a/b.ts",
  ],
  [
    "csv-parse",
    `import { parse } from "csv-parse/sync"; import { parse as stream } from "csv-parse"; import { Readable } from "node:stream";`,
    `parse('a\\n"é,1"', { columns: true })[0].a + (await Readable.from(["x,", "y\\n"]).pipe(stream()).toArray())`,
    "é,1x,y",
  ],
  [
    "cheerio",
    `import * as cheerio from "cheerio";`,
    `cheerio.load("<ul><li>a<li class=b>&eacute;</ul>")("li.b").text()`,
    "é",
  ],
  [
    "fflate",
    `import { gzipSync, strToU8 } from "fflate"; import zlib from "node:zlib";`,
    `String(zlib.gunzipSync(gzipSync(strToU8("é"))))`,
    "é",
  ],
  ["tinyglobby", `import { glob } from "tinyglobby";`, `(await glob("**/*.md")).join()`, "docs/a.md"],
])("%s works inside an isolate", async (name, imports, expression, expected) => {
  const w = world();
  w.write("app/docs/a.md", "");
  const source = `${imports} export default tool("use", { invoke: async () => ${expression} });`;
  copyPackage(install(w, "library", source), name);
  expect(await (await open(w)).text("use")).toBe(expected);
});

test("ky sends JSON from an isolate", async () => {
  const w = world();
  const server = await loopback((_, response) => response.end("[1]"));
  const source = `import ky from "ky"; export default tool("use", { invoke: () => ky.post("${server.url}", { json: [2] }).json() });`;
  copyPackage(install(w, "library", source, { permissions: { network: [server.host] } }), "ky");
  expect([await (await open(w)).text("use"), server.requests[0]?.body]).toEqual(["[1]", "[2]"]);
});

test("turndown says that it needs its build for Node, and works with it", async () => {
  const w = world();
  const source = `import Turndown from "turndown"; export default tool("use", { invoke: () => new Turndown().turndown("<b>a</b>") });`;
  copyPackage(install(w, "library", source), "turndown");
  expect((await (await open(w)).call("use")).text).toContain('add "builds": "node" to tools.json');
  install(w, "library", source, { builds: "node" });
  expect(await (await open(w)).text("use")).toBe("**a**");
});

test("a zod date and a coerced number take what a model sends", async () => {
  const w = world();
  const source = `import { z } from "zod"; const input = z.object({ at: z.date(), days: z.coerce.number() });
    export default tool("add", { schema: input, invoke: ({ at, days }) => String(at.getUTCDate() + days) });`;
  copyPackage(install(w, "dated", source), "zod");
  expect(await (await open(w)).text("add", { at: "2024-02-03T00:00:00Z", days: "5" })).toBe("8");
});

test("a zod schema gives the tool's JSON Schema, and its defaults and refinements apply", async () => {
  const w = world();
  const source = `import { z } from "zod";
    const input = z.object({ site: z.url().refine((url) => !url.includes("no"), "not there"), times: z.int().default(2) });
    export default tool("visit", { schema: input, invoke: ({ site, times }) => site + times });`;
  copyPackage(install(w, "typed", source), "zod");
  const { host, call, text } = await open(w);
  expect(host.catalog()[0]?.schema).toMatchObject({ required: ["site"], properties: { times: { type: "integer" } } });
  expect(await text("visit", { site: "https://a.test/" })).toBe("https://a.test/2");
  expect((await call("visit", { site: [] })).status).toBe("invalid");
  expect(await call("visit", { site: "https://no.test/" })).toMatchObject({
    text: expect.stringContaining("not there"),
  });
});

test("a zod schema with an id keeps its properties at the top, for path arguments", async () => {
  const w = world();
  const source = `import { z } from "zod";
    export default tool("show", { schema: z.object({ path: z.string() }).meta({ id: "Input" }), invoke: ({ path }) => path });`;
  copyPackage(install(w, "named", source, { tools: { show: { pathArguments: ["path"] } } }), "zod");
  expect(await (await open(w)).text("show", { path: "a" })).toBe(w.at("app/a"));
});

test.each([`{ word: z.string() }`, `{ type: "object", properties: { word: z.string() } }`])(
  "%s is left out, with the way to write it",
  async (schema) => {
    const w = world();
    const source = `import { z } from "zod"; export default tool("say", { schema: ${schema}, invoke() {} });`;
    copyPackage(install(w, "mixed", source), "zod");
    expect((await open(w)).noteOn("mixed")?.message).toContain("z.object({ word: ... })");
  },
);

test("two sets each use their own version of one package", async () => {
  const w = world();
  for (const [name, carried] of Object.entries({ old: "semver-6", recent: "semver" })) {
    const source = `import semver from "semver"; import { version } from "semver/package.json";
      export default tool("${name}", { invoke: () => [semver.major(version), typeof semver.subset].join() });`;
    copyPackage(install(w, name, source), carried, { as: "semver" });
  }
  const { text } = await open(w);
  expect([await text("old"), await text("recent")]).toEqual(["6,undefined", "7,function"]);
});
