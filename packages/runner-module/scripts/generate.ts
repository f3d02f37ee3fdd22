// Builds the code that runs inside a set's context into modules of strings, so that the runner needs no files of its
// own at run time and works from inside any bundle.
import { createHash } from "node:crypto";
import { globSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type BuildOptions, build, type Plugin } from "esbuild";
import { LIBRARIES } from "../src/guest/isolate/library.ts";

const root = join(import.meta.dirname, "..");
const read = (file: string) => readFileSync(join(root, file), "utf8");

async function bundle(options: BuildOptions) {
  const settings = {
    absWorkingDir: root,
    bundle: true,
    minify: true,
    target: "node24",
    legalComments: "none",
  } as const;
  const { outputFiles, metafile } = await build({ ...settings, ...options, write: false, metafile: true });
  const inputs = Object.values(metafile.outputs).flatMap((output) => Object.keys(output.inputs));
  return notices(inputs) + outputFiles.map(({ text }) => text).join("");
}

/** The licence of each package that went in. It is part of the string, so no later bundler can drop it. */
function notices(inputs: string[]) {
  const files = inputs.filter((input) => !input.startsWith("(disabled):"));
  const folders = new Set(files.flatMap((file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []));
  return [...folders].sort().map(noticeOf).join("");
}

function noticeOf(folder: string) {
  const { name, version } = JSON.parse(read(join(folder, "package.json")));
  const licence = readdirSync(join(root, folder)).find((file) => /^licen[cs]e/i.test(file));
  if (!licence) throw new Error(`${name} has no licence file to ship with it.`);
  return `/* ${name} ${version}\n${read(join(folder, licence)).trim().replaceAll("*/", "* /")} */\n`;
}

/** Libraries share one Buffer, one EventEmitter and the isolate's own globals. */
function sharing(self: string): Plugin {
  const globals: Record<string, string> = {
    process: "module.exports = process",
    "abort-controller": "module.exports = { AbortController, AbortSignal }",
    // It would bring the tables of every legacy East Asian encoding, which `URL` never uses.
    "@exodus/bytes/encoding.js": "",
    // Its tables of Unicode would cost an isolate megabytes, and the host has them already.
    tr46: `exports.toASCII = (domain) => ask("domainToASCII", domain) || null`,
  };
  return {
    name: "sharing",
    setup(bundler) {
      bundler.onResolve({ filter: /^[^.]/ }, ({ path }) => {
        const name = path.replace(/\/$/, "");
        if (Object.hasOwn(globals, name)) return { path: name, namespace: "global" };
        return name !== self && LIBRARIES.some((other) => other === name) ? { path: name, external: true } : null;
      });
      bundler.onLoad({ filter: /^/, namespace: "global" }, ({ path }) => ({ contents: globals[path] }));
    },
  };
}

async function buildLibrary(name: string) {
  const stdin = { contents: `module.exports = require(${JSON.stringify(name)});`, resolveDir: root };
  // The browser build of @exodus/bytes, which the second uses too, leans on the TextEncoder that it is here to supply.
  // That of formdata-node only passes on the browser's own classes.
  const platform = /^(@exodus\/bytes|whatwg-url|formdata-node)/.test(name) ? "neutral" : "browser";
  const code = await bundle({
    stdin,
    format: "cjs",
    platform,
    ...(platform === "neutral" && { mainFields: ["main"] }),
    ...(name === "formdata-node" && { conditions: ["node"] }),
    keepNames: true,
    plugins: [sharing(name)],
  });
  return [name, code];
}

const isolate = await bundle({
  entryPoints: ["src/guest/isolate/start.ts"],
  format: "iife",
  globalName: "runtime",
  // Only parts of our packages that the runtime leaves out import these.
  external: ["node:*"],
  keepNames: true,
  banner: { js: '(() => { "use strict";' },
  footer: { js: "return runtime.start; })()" },
});
const child = await bundle({ entryPoints: ["src/guest/process/start.ts"], format: "esm", platform: "node" });
const libraries = await Promise.all(LIBRARIES.map(buildLibrary));

// A cached set depends on how it was bundled and on the runtime that described it, so this covers both.
const sources = ["package.json", ...globSync("src/**/*.ts", { cwd: root }).sort()].map(read);
const version = createHash("sha256")
  .update(JSON.stringify([sources, isolate, child, libraries]))
  .digest("hex");

const modules = {
  "version.ts": `export const version: string = "${version.slice(0, 32)}";`,
  "child.ts": `export const runtime: string = ${JSON.stringify(child)};`,
  "isolate.ts": `export const runtime: string = ${JSON.stringify(isolate)};
export const libraries: ReadonlyMap<string, string> = new Map(${JSON.stringify(libraries)});`,
};
mkdirSync(join(root, "generated"), { recursive: true });
for (const [file, code] of Object.entries(modules)) {
  writeFileSync(join(root, "generated", file), `// Written by scripts/generate.ts.\n${code}\n`);
}
