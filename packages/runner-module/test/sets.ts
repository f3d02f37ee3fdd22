import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import type { Host, HostOptions } from "@crystal-tools/host";
import { type ModuleRunnerOptions, moduleRunner } from "@crystal-tools/runner-module";
import type { World } from "test-kit";
import { hostIn } from "test-kit/host";
import { expect } from "vitest";

/** The first line of each entry, so that a test's own code starts on line 2. */
const PRELUDE = [
  `import { defineTool } from "@crystal-tools/contract";`,
  `const schema = { type: "object", properties: { path: { type: "string" } } };`,
  `const tool = (name, members) => defineTool({ name, description: "A tool.", schema, ...members });`,
  `const sleep = (ms) => new Promise((wake) => setTimeout(wake, ms));`,
  `const attempt = async (action) => { try { await action(); return "ok"; } catch (error) { return error.code ?? error.message; } };`,
].join(" ");

/** A tool whose answer shows whether the set has kept its state. */
export const COUNTER = `let count = 0; export const counter = tool("count", { invoke: () => String(++count) });`;

interface SetOptions extends Record<string, unknown> {
  files?: Record<string, unknown>;
  source?: "home" | "project";
}

/** Installs a set whose code may use `tool(name, members)`, `sleep(ms)` and `attempt(action)`. */
export function install(
  w: World,
  name: string,
  code: string,
  { files, source = "home", ...manifest }: SetOptions = {},
) {
  const all = { "index.ts": `${PRELUDE}\n${code}`, ...files };
  return w.set(source, name, { runner: "module", entry: "index.ts", ...manifest }, all);
}

/** The files of a small package, for a set's `files`. */
export function dependency(name: string, files: Record<string, string>, manifest: object = {}) {
  const all = { "package.json": JSON.stringify({ name, version: "1.0.0", ...manifest }), ...files };
  return Object.fromEntries(Object.entries(all).map(([file, text]) => [`node_modules/${name}/${file}`, text]));
}

/** Most of a package's files, which no test imports. */
const UNUSED = /\.(d\.[cm]?ts|map)$|^\/(node_modules|fp|src|test|v3)$|^\/locale\/(?!_lib|de\b|en-US)/;

/** Copies one of this package's development dependencies into a set, with all that it depends on. */
export function copyPackage(into: string, name: string, { from = import.meta.filename, as = name } = {}) {
  const target = path.join(into, "node_modules", as);
  const places = createRequire(from).resolve.paths("any-package") ?? [];
  const source = fs.realpathSync(places.map((place) => path.join(place, name)).find(fs.existsSync) as string);
  const manifest = path.join(source, "package.json");
  const { type, dependencies = {} } = JSON.parse(fs.readFileSync(manifest, "utf8"));
  const isNeeded = (file: string) =>
    !UNUSED.test(file.slice(source.length)) && !(type === "module" && file.endsWith(".cjs"));
  fs.cpSync(source, target, { recursive: true, filter: isNeeded });
  for (const needed of Object.keys(dependencies)) copyPackage(target, needed, { from: manifest });
}

/** A host whose operator allows every call once. */
export async function open(w: World, { sharedModules, ...options }: Partial<HostOptions> & ModuleRunnerOptions = {}) {
  const logs: string[] = [];
  const host: Host = await hostIn(w, {
    runners: [moduleRunner({ sharedModules })],
    operator: () => "once",
    onLog: ({ text }) => logs.push(text),
    ...options,
  });
  const call = (name: string, args: object = {}, signal?: AbortSignal) =>
    host.call({ name, arguments: args }, { signal });
  const text = async (name: string, args: object = {}) => {
    const result = await call(name, args);
    expect(result, `${result.text}\n${JSON.stringify(host.notes)}`).toMatchObject({ status: "success" });
    return result.text;
  };
  return {
    host,
    logs,
    call,
    text,
    json: async (name: string, args: object = {}) => JSON.parse(await text(name, args)),
    names: () => host.catalog("all").map(({ name }) => name),
    noteOn: (set: string) => host.notes.find((note) => note.set === set),
  };
}
