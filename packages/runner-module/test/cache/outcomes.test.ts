import fs from "node:fs";
import path from "node:path";
import { openRegistry } from "@crystal-tools/host";
import { moduleRunner } from "@crystal-tools/runner-module";
import { type World, world } from "test-kit";
import { withoutDescriptors } from "test-kit/descriptors";
import { describe, expect, test } from "vitest";
import { createResolver } from "../../src/bundle/resolver.ts";
import { allHold, FileTracker } from "../../src/inputs/file-tracker.ts";
import { fileServices } from "../../src/isolate/files.ts";
import { LOADING } from "../../src/protocol.ts";
import { dependency, install, open } from "../sets.ts";

const describedBy = (
  expression: string,
) => `import fs from "node:fs"; import { execFileSync } from "node:child_process";
  const own = (name) => import.meta.dirname + "/" + name, fail = (message) => { throw new Error(message); };
  console.log("loading");
  export default tool("one", { description: String(${expression}), invoke() {} });`;

/** What a new host lists, or why it lists nothing, and whether it had to run the set's code to know. */
async function listing(w: World, options = {}) {
  const { host, logs, noteOn } = await open(w, { env: {}, ...options });
  const said = host.catalog()[0]?.description ?? noteOn("one")?.message.replace("The set could not load: ", "");
  await host.close();
  return `${said} (${logs.length > 0 ? "loaded" : "cached"})`;
}

function inProcess(expression: string, files = {}) {
  const w = world();
  return { w, directory: install(w, "one", describedBy(expression), { isolation: "process", files }) };
}

test("a process's definitions follow a file that it read, imported or looked for, and a folder that it listed", async () => {
  const readings = {
    "read.js": `await fs.promises.readFile(own("read.js"), "utf8").then((text) => text.at(-2))`,
    "imported.js": `(await import(own("imported.js"))).default`,
    flag: `fs.existsSync(own("flag")) ? "b" : "a"`,
    "words/b": `fs.readdirSync(own("words")).at(-1)`,
  };
  const files = { "read.js": `export default "a"`, "imported.js": `export default "a"`, "words/a": "" };
  const { w, directory } = inProcess(`[${Object.values(readings).join()}].join("")`, files);
  let words = "aaaa";
  expect(await listing(w)).toBe("aaaa (loaded)");
  for (const changed of Object.keys(readings)) {
    expect(await listing(w)).toBe(`${words} (cached)`);
    w.write(path.join(directory, changed), `export default "b"`);
    words = words.replace("a", "b");
    expect(await listing(w), changed).toBe(`${words} (loaded)`);
  }
});

test("a process's definitions follow the variables that it read, and no others", async () => {
  const { w } = inProcess("process.env.WORD");
  const envs = [{ WORD: "a" }, { WORD: "a", OTHER: "x" }, { WORD: "b" }];
  const seen = [];
  for (const env of envs) seen.push(await listing(w, { env }));
  expect(seen).toEqual(["a (loaded)", "a (cached)", "b (loaded)"]);
});

test("a process's definitions that depend on the workspace are not used for another", async () => {
  const { w } = inProcess(`fs.existsSync("flag")`);
  w.write("app/flag", "");
  expect([await listing(w), await listing(w, { workspace: w.temp })]).toEqual(["true (loaded)", "false (loaded)"]);
});

test.each([
  `execFileSync("/bin/echo", ["a"])`,
  `fs.writeFileSync("/absent/file", "")`,
  `await import("ab" + String("sent"))`,
])("what comes of %s is not cached, since nothing could tell when it changes", async (expression) => {
  const { w } = inProcess(expression);
  await listing(w);
  expect(await listing(w)).toContain("(loaded)");
});

test("a process that exits while loading is not started again until its input changes", async () => {
  const { w } = inProcess("process.env.WORD ?? process.exit(2)");
  await listing(w);
  expect(await listing(w)).toBe("its process exited with status 2. (cached)");
  expect(await listing(w, { env: { WORD: "a" } })).toBe("a (loaded)");
});

describe.each(["isolate", "process"])("a failure to load under %s isolation", (isolation) => {
  function failing(expression: string, manifest = {}) {
    const w = world();
    const code = describedBy(expression).replace(/import { execFileSync.*/, "");
    return { w, directory: install(w, "one", code, { isolation, ...manifest }) };
  }

  test("is cached until its input changes", async () => {
    const { w, directory } = failing(`fs.existsSync(own("key")) || fail("no key")`);
    expect([await listing(w), await listing(w)]).toEqual(["no key (loaded)", "no key (cached)"]);
    expect((await open(w)).noteOn("one")).toMatchObject({ file: `${directory}/index.ts`, line: 3 });
    w.write(path.join(directory, "key"), "");
    expect(await listing(w)).toBe("true (loaded)");
  });

  test("is tried again by validation", async () => {
    const { w } = failing(`fail("attempt " + Math.random())`);
    const first = (await listing(w)).replace(" (loaded)", "");
    const registry = await openRegistry({ home: w.home, workspace: w.workspace, runners: [moduleRunner()], env: {} });
    const validated = JSON.stringify(await registry.validate([]));
    expect([validated.includes("attempt"), validated.includes(first)]).toEqual([true, false]);
  });

  test("is not stored if its message holds a secret", async () => {
    const { w } = failing(`fail("refused " + process.env.TOKEN)`, { secrets: ["TOKEN"] });
    await listing(w, { env: { TOKEN: "made-up-token" } });
    const entries = fs.globSync(path.join(w.home, "cache/**/one-*"));
    expect(entries.map((entry) => w.read(entry).includes("made-up-token"))).toEqual([false]);
  });
});

test("a failure to compile is cached until the missing package is installed", async () => {
  const w = world();
  const directory = install(
    w,
    "one",
    `import word from "lib"; export default tool("one", { description: word, invoke() {} });`,
  );
  const written = () => fs.globSync(path.join(w.home, "cache/**/one-*")).map((entry) => fs.statSync(entry).ino);
  const [first, before] = [await listing(w), written()];
  expect([await listing(w), written(), before.length]).toEqual([first, before, 1]);
  for (const [file, text] of Object.entries(dependency("lib", { "index.js": `module.exports = "a";` }))) {
    w.write(path.join(directory, file), text);
  }
  expect(await listing(w)).toMatch(/^a /);
});

describe.runIf(process.platform === "linux")("a read that fails for want of descriptors", () => {
  test("is not cached when an isolate makes it while loading", () => {
    const word = world().write("word", "a");
    const inputs = { files: new FileTracker() };
    const host = { workspaceRoot: "/", access: (path: string) => ({ allowed: true, path }) };
    const listener = { running: new Map([[LOADING, { kind: "loading" }]]) };
    const { readFile } = fileServices({
      set: { entry: word, manifest: { memoryMb: 8 } },
      host,
      inputs,
      listener,
    } as never);
    expect(() => readFile(LOADING, `${word}-absent` as never)).toThrow("ENOENT");
    expect([String(readFile(LOADING, word as never)), allHold(inputs.files.list())]).toEqual(["a", true]);
    expect(() => withoutDescriptors(() => readFile(LOADING, word as never))).toThrow("EMFILE");
    expect(allHold(inputs.files.list())).toBe(false);
  });

  test("does not make a package.json count as absent, and is not cached", () => {
    const files = dependency("lib", { "main.js": "", "index.js": "" }, { main: "main.js" });
    const directory = install(world(), "one", "", { files });
    const tracker = new FileTracker();
    const resolve = createResolver(tracker, "process", (file) => file.startsWith(directory));
    const found = withoutDescriptors(() => resolve("lib", directory, "import"));
    expect([found, allHold(tracker.list())]).toEqual([
      { kind: "missing", detail: expect.stringContaining("EMFILE") },
      false,
    ]);
  });
});
