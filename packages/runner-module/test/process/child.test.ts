import { mkdirSync, readFileSync, renameSync } from "node:fs";
import { createRequire } from "node:module";
import { isRunning, until, world } from "test-kit";
import { expect, test } from "vitest";
import { dependency, install, open } from "../sets.ts";

const CODE = `import { execFileSync } from "node:child_process"; import { writeFileSync } from "node:fs";
  export default [
    tool("pid", { invoke() { process.stdout.write("[1,"); process.send?.([1, "forged"]); return execFileSync("echo", [process.pid + ""]).toString(); } }),
    tool("idle", { invoke: () => new Promise(() => writeFileSync("idling", "")) }),
    tool("crash", { invoke: () => process.exit(3) }),
  ];`;

async function child() {
  const w = world();
  install(w, "child", CODE, { isolation: "process" });
  const opened = await open(w);
  return { w, ...opened, pid: async () => Number(await opened.text("pid")) };
}

test("a crash fails the calls in flight, and the next call starts a new child", async () => {
  const { w, call, pid } = await child();
  const first = await pid();
  const idle = call("idle");
  await until(() => w.exists("app/idling"));
  const failed = { status: "failure", text: expect.stringContaining("exited with status 3") };
  expect([await call("crash"), await idle]).toMatchObject([failed, failed]);
  expect(await pid()).not.toBe(first);
});

test("the child ends with a reload, and with its host", async () => {
  const { host, pid } = await child();
  const first = await pid();
  await host.reload();
  await until(() => !isRunning(first));
  const second = await pid();
  expect(isRunning(second)).toBe(true);
  await host.close();
  expect(isRunning(second)).toBe(false);
});

test("a child that exits while loading refuses the set", async () => {
  const w = world();
  install(w, "quitter", "process.exit(0);", { isolation: "process" });
  expect((await open(w)).noteOn("quitter")?.message).toBe("The set could not load: its process exited with status 0.");
});

test("a native add-on loads in a process, and is refused in an isolate", async () => {
  const require = createRequire(import.meta.url);
  require("isolated-vm");
  const addOn = Object.keys(require.cache).find((file) => /isolated[-_]vm.*\.node$/.test(file)) as string;
  const w = world();
  const code = `import native from "./add-on.node"; export default tool("native", { invoke: () => Object.keys(native).join() });`;
  const files = { "add-on.node": readFileSync(addOn) };
  for (const isolation of ["isolate", "process"]) install(w, isolation, code, { isolation, files });
  const { text, noteOn } = await open(w);
  expect(await text("native")).toBe("ivm");
  expect(noteOn("isolate")?.message).toMatch(/native add-on.*"isolation": "process"/);
});

test("require.resolve starts from the file that calls it", async () => {
  const w = world();
  const files = dependency("wrapper", { "index.js": `module.exports = require.resolve("./worker");`, "worker.js": "" });
  const code = `import worker from "wrapper"; export default tool("where", { invoke: () => worker });`;
  const directory = install(w, "where", code, { isolation: "process", files });
  expect(await (await open(w)).text("where")).toBe(`${directory}/node_modules/wrapper/worker.js`);
});

test("a package that throws while loading is blamed on the line that imports it", async () => {
  const w = world();
  const files = dependency("broken", { "index.js": `module.exports = absent;` });
  const directory = install(w, "user", `import "broken";`, { isolation: "process", files });
  expect((await open(w)).noteOn("user")).toMatchObject({ file: `${directory}/index.ts`, line: 2 });
});

test("a workspace that is made anew gets a new child, while a call in the old one finishes", async () => {
  const w = world();
  const code = `import fs from "node:fs"; export default tool("save", { async invoke({ note, until }) {
    fs.writeFileSync("note", note);
    while (until && !fs.existsSync(until)) await sleep(5);
    return String(process.pid);
  } });`;
  install(w, "save", code, { isolation: "process" });
  const { text } = await open(w);
  const slow = text("save", { note: "old", until: w.at("go") });
  await until(() => w.exists("app/note"));
  renameSync(w.workspace, w.at("before"));
  mkdirSync(w.workspace);
  await text("save", { note: "new" });
  expect([w.read("before/note"), w.read("app/note")]).toEqual(["old", "new"]);
  w.write("go", "");
  const retired = Number(await slow);
  await until(() => !isRunning(retired));
});

test("fetch is given no time limit of its own, and still takes a Request as its options", async () => {
  const w = world();
  const code = `export default tool("limits", { async invoke() {
    new Headers();
    let seen;
    globalThis[Symbol.for("undici.globalDispatcher.1")] = { dispatch(options) { seen = options; throw new Error("unsent"); } };
    await fetch("http://a.test", new Request("http://b.test", { method: "PUT" })).catch(() => {});
    return [seen.method, seen.headersTimeout, seen.bodyTimeout];
  } });`;
  install(w, "limits", code, { isolation: "process" });
  expect(await (await open(w)).json("limits")).toEqual(["PUT", 0, 0]);
});
