import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { build } from "esbuild";
import { execa } from "execa";
import { type World, world } from "test-kit";
import { afterAll, expect, test } from "vitest";
import { install, open } from "./sets.ts";

// The program is bundled once, as an app would be, since it starts several times faster than its source.
const app = fs.mkdtempSync(path.join(os.tmpdir(), "crystal-embedder-"));
afterAll(() => fs.rmSync(app, { recursive: true }));
fs.symlinkSync(path.join(import.meta.dirname, "../node_modules"), path.join(app, "node_modules"));
await build({
  entryPoints: [path.join(import.meta.dirname, "fixtures/embedder.ts")],
  outdir: app,
  outExtension: { ".js": ".mjs" },
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  mainFields: ["module", "main"],
  external: ["esbuild", "isolated-vm"],
  banner: { js: "const require = process.getBuiltinModule;" },
});

function embed(w: World, act: string) {
  const program = path.join(app, "embedder.mjs");
  // V8 would otherwise enlarge its young generation by 64 MB at some point, which looks like a leak.
  const flags = act === "reload" ? ["--expose-gc", "--max-semi-space-size=8"] : [];
  const env = { NODE_COMPILE_CACHE: path.join(app, "compiled") };
  const options = { env, reject: false, timeout: 110_000, killSignal: "SIGKILL" } as const;
  return execa(process.execPath, [...flags, program, act, w.home, w.workspace], options);
}

/** Compiles the set here, where the bundler is running already, so that the program finds it in the cache. */
async function cached(w: World) {
  await (await open(w)).host.close();
  return w;
}

test("listing a cached set loads neither the bundler nor the isolates", async () => {
  const w = world();
  install(w, "one", `export default tool("one", { invoke: () => "ran" });`);
  expect([(await embed(w, "list")).stdout, (await embed(w, "list")).stdout]).toEqual(["esbuild,isolated-vm", ""]);
});

test.each(["isolate", "process"])(
  "a program waits for a call in a %s, and ends by itself after it",
  async (isolation) => {
    const w = world();
    const code = `setInterval(() => {}, 5); export default tool("one", { invoke: () => sleep(200).then(() => "ran") });`;
    install(w, "one", code, { isolation, timeoutSeconds: "unlimited" });
    expect(await embed(w, "call")).toMatchObject({ stdout: "ran", stderr: "", exitCode: 0 });
  },
);

test.each(["for (;;);", "for (;;) process.cwd();"])(
  "process.exit() is clean while an isolate runs %s",
  async (loop) => {
    const w = world();
    install(w, "one", `export default tool("one", { invoke() { console.log("started"); ${loop} } });`);
    expect(await embed(await cached(w), "exit")).toMatchObject({ stderr: "", exitCode: 7 });
  },
);

test("process.exit() keeps its status and runs later listeners while an isolate is inside one long built-in", async () => {
  const w = world();
  install(
    w,
    "one",
    `export default tool("one", { invoke() { console.log("started"); return String(7n ** 150000000n); } });`,
  );
  expect(await embed(await cached(w), "exit")).toMatchObject({ stdout: "exiting", stderr: "", exitCode: 7 });
});

test("without isolated-vm, an isolate set says which Node to use and a process set works", async () => {
  const w = world();
  install(w, "one", `export default tool("one", { invoke: () => "ran" });`, { isolation: "process" });
  install(w, "two", `export default tool("two", { invoke: () => "ran" });`);
  expect((await embed(w, "without isolates")).stdout).toMatch(/^ran\n.*needs the isolated-vm package.*Use Node 24/);
  expect((await embed(w, "notes")).stdout).toBe("");
});

test("reloads during calls lose no call and keep no context", async () => {
  const w = world();
  const code = `export default tool("one", { invoke: () => ((globalThis.kept = new Uint8Array(2 ** 24).fill(1)), "ran") });`;
  install(w, "one", code);
  const { texts, resident } = JSON.parse((await embed(await cached(w), "reload")).stdout);
  expect(texts).toEqual(["ran"]);
  // Each isolate holds 16 MB, so keeping the last 20 would show. The allocator alone can add 60 MB.
  expect(resident[1] - resident[0]).toBeLessThan(200);
});

// The count bounds each leak, so that a limit which fails to hold cannot take the machine's memory.
test("the program outlives a leak in a Map, and one in arrays", async () => {
  const w = world();
  const leaks = {
    map: "const kept = new Map(); for (let i = 0; i < 3e6; i++) kept.set(i, 'a' + i);",
    arrays: "const kept = []; for (;;) if (kept.push(new Array(1000).fill(1)) > 1e5) break;",
  };
  for (const [name, leak] of Object.entries(leaks)) {
    install(w, name, `export default tool("${name}", { invoke() { ${leak} } });`, { memoryMb: 32 });
  }
  const { stdout, exitCode } = await embed(await cached(w), "call");
  expect([stdout.match(/out of memory/g)?.length, exitCode]).toEqual([2, 0]);
});
