import path from "node:path";
import type { UserConfig } from "tsdown";
import { notices } from "./scripts/repo/notices.ts";

/**
 * These break an app's plain esbuild bundle, so the libraries carry their own copy. jsonc-parser's `main` is UMD, and
 * the others `require` Node's built-ins, which a bundle in ESM cannot.
 */
export const INLINED = ["jsonc-parser", "undici", "enhanced-resolve"];

/** How every library is built: one ESM file and its types for each entry of `exports`. */
export function library(entry: Record<string, string>): UserConfig {
  return {
    entry,
    tsconfig: path.join(import.meta.dirname, "tsconfig.build.json"),
    format: "esm",
    platform: "node",
    fixedExtension: false,
    dts: true,
    deps: { alwaysBundle: (id) => INLINED.includes(id.split("/")[0] ?? ""), dts: { neverBundle: INLINED } },
    inputOptions: { resolve: { mainFields: ["module", "main"] } },
    outputOptions: {
      // The usual `require` is made from `import.meta.url`, which a bundle in CommonJS lacks.
      polyfillRequire: false,
      intro: ({ moduleIds }) =>
        moduleIds.some((id) => /node_modules.*\.c?js$/.test(id)) ? "const require = process.getBuiltinModule;" : "",
    },
    plugins: [notices()],
    logLevel: "warn",
  };
}
