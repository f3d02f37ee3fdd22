// Builds the page into a module of strings, so that the inbox needs no files of its own at run time.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";

const root = join(import.meta.dirname, "..");
const read = (file: string) => readFileSync(join(root, "page", file), "utf8");

async function bundle(file: string) {
  const target = ["chrome111", "firefox115", "safari16.4"];
  const entryPoints = [join(root, "page", file)];
  const { outputFiles } = await build({ entryPoints, bundle: true, minify: true, format: "esm", target, write: false });
  return outputFiles[0]?.text;
}

const files = {
  "": { type: "text/html", text: read("index.html") },
  "/app.js": { type: "text/javascript", text: await bundle("main.ts") },
  "/app.css": { type: "text/css", text: await bundle("style.css") },
  "/icon.svg": { type: "image/svg+xml", text: read("icon.svg") },
};
mkdirSync(join(root, "generated"), { recursive: true });
writeFileSync(
  join(root, "generated", "page.ts"),
  `// Written by scripts/generate.ts.
export const PAGE: ReadonlyMap<string, { type: string; text: string }> = new Map(${JSON.stringify(Object.entries(files))});\n`,
);
