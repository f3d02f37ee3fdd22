// What scripts/test runs. A check that passes prints nothing, and one that fails counts as a failed test.
import { execa } from "execa";
import { runTests } from "./repo/run-tests.ts";
import { setUpSandbox } from "./repo/sandbox-programs.ts";
import { ROOT } from "./repo/workspace.ts";

/** Scripts of package.json. The build is first, because the others read what it writes. */
const CHECKS = ["build", "lint", "typecheck", "api:check"];

process.chdir(ROOT);

const failedChecks: string[] = [];
for (const check of CHECKS) {
  const { failed, all } = await execa("pnpm", ["run", check], { stdin: "ignore", reject: false, all: true });
  if (!failed) continue;
  failedChecks.push(check);
  console.log(`pnpm ${check} failed:\n${all}\n`);
}

const noSandbox = await setUpSandbox();
if (noSandbox && process.env.REQUIRE_SANDBOX) failedChecks.push("sandbox");

const tests = await runTests(process.argv.slice(2));
const failed = tests.failed + failedChecks.length;
if (noSandbox) console.log(`Skipped the sandbox's tests: ${noSandbox}.`);
if (failedChecks.length > 0) console.log(`Failed before the tests: ${failedChecks.join(", ")}`);
console.log(`${tests.passed} passed, ${failed} failed, ${tests.skipped} skipped`);
process.exit(failed > 0 ? 1 : 0);
