import { defineConfig } from "tsdown";
import { notices } from "../../scripts/repo/notices.ts";
import { contractFiles } from "./build/contract-files.ts";

/** These, with all they import, are what most commands load. As two files they load much sooner than as twenty. */
const GROUPS = [
  { name: "start", test: /(commands.list|runner-exec.src.runner)\.ts$/, priority: 1 },
  { name: "host", test: /wiring.host\.ts$/ },
];

const ABOUT_GUEST_LIBRARIES =
  "The libraries that it gives to module sets carry their notices beside their code, in this folder's other files.";

// One bundle, split where the source imports lazily. Only the native `dependencies` stay outside it.
export default defineConfig({
  entry: { main: "src/main.ts" },
  // Node starts CommonJS sooner: importing a built-in as a module also loads all that its getters would put off.
  format: "cjs",
  checks: { legacyCjs: false },
  platform: "node",
  dts: false,
  // The `main` of jsonc-parser is UMD, whose requires a bundler cannot follow.
  inputOptions: { resolve: { mainFields: ["module", "main"] } },
  outputOptions: {
    codeSplitting: { groups: GROUPS },
    // They are a third of the text, which every start reads and hashes for the compile cache.
    comments: { jsdoc: false },
  },
  copy: [{ from: "../../packages/manifest/schemas/*.json", to: "schemas" }],
  plugins: [contractFiles(), notices(ABOUT_GUEST_LIBRARIES)],
  logLevel: "warn",
});
