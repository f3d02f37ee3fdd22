import { globSync, readFileSync } from "node:fs";
import { availableParallelism, homedir } from "node:os";
import { join } from "node:path";
import { defaultExclude, defineConfig } from "vitest/config";

declare module "vitest" {
  interface ProvidedContext {
    npmHome: string;
  }
}

const ALL = ["{packages,apps}/*/test/**/*.test.ts", "test/**/*.test.ts"];
/** Signs that a file looks at its own process's children, or replaces its modules or timers. The rest share a process. */
const NEEDS_OWN_PROCESS = /Of\(process\.pid\)|vi\.mock\(|vi\.useFakeTimers\((?!\{ toFake: \["Date"\])/;
const ISOLATED = globSync(ALL, { cwd: import.meta.dirname, exclude: ["**/node_modules"] }).filter((file) =>
  NEEDS_OWN_PROCESS.test(readFileSync(join(import.meta.dirname, file), "utf8")),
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
    // A worker often waits for a child process or a timer, so one for each core would leave cores idle.
    maxWorkers: availableParallelism() + 1,
    // Tests start real processes, so these are generous: they catch hangs and measure nothing.
    testTimeout: 120_000,
    hookTimeout: 300_000,
    // Tests get a temporary HOME. Those that install packages give npm this one, for its registry and cache.
    provide: { npmHome: homedir() },
    experimental: { diagnostics: false },
  },
});
