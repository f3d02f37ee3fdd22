import { globSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { defaultExclude, defineConfig } from "vitest/config";

declare module "vitest" {
  interface ProvidedContext {
    npmHome: string;
  }
}

const ALL = ["{packages,apps}/*/test/**/*.test.ts", "test/**/*.test.ts"];
/** Files that look at their own process's children, or replace its modules or clock. The rest share, and load our code once. */
const ISOLATED = globSync(ALL, { cwd: import.meta.dirname, exclude: ["**/node_modules"] }).filter(
  (file) =>
    /^packages.(process|runner-exec)/.test(file) ||
    /vi\.(mock|useFakeTimers)\(/.test(readFileSync(join(import.meta.dirname, file), "utf8")),
);

export default defineConfig({
  test: {
    projects: [
      { extends: true, test: { name: "isolated", include: ISOLATED } },
      {
        extends: true,
        test: { name: "shared", include: ALL, exclude: [...defaultExclude, ...ISOLATED], isolate: false },
      },
    ],
    restoreMocks: true,
    unstubEnvs: true,
    unstubGlobals: true,
    setupFiles: ["test/kit/src/setup.ts"],
    // Workers mostly wait for a child process, and the default would leave two cores with only one of them.
    maxWorkers: "100%",
    // Tests start real processes, so these are generous: they catch hangs and measure nothing.
    testTimeout: 120_000,
    hookTimeout: 300_000,
    // Tests get a temporary HOME. Those that install packages give npm this one, for its registry and cache.
    provide: { npmHome: homedir() },
    experimental: { diagnostics: false },
  },
});
