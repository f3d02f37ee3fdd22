import { cpSync, lstatSync, mkdirSync } from "node:fs";
import path from "node:path";
import type { JsonObject } from "@crystal-tools/contract/runner";
import { realLocation, statIfPresent } from "@crystal-tools/files";
import { readFile, readJsonFile, writeFile, writeJsonFile } from "../work/files.ts";
import { failure, type Job } from "../work/job.ts";
import { type Run, runProgram } from "../work/run-program.ts";
import { scratchFolder } from "../work/scratch.ts";
import { Transaction } from "../work/transaction.ts";
import { buildSandbox } from "./build-sandbox.ts";
import { gitDependencyMessage, vetLock } from "./npm-lock.ts";
import type { Terms } from "./terms.ts";

/** As variables, they also reach the npm that npm starts in a git dependency, and outrank its `.npmrc`. */
const SETTINGS = {
  npm_config_audit: "false",
  npm_config_fund: "false",
  npm_config_update_notifier: "false",
  npm_config_loglevel: "warn",
  npm_config_global: "false",
  npm_config_package_lock: "true",
  npm_config_bin_links: "true",
};
/** Older releases of npm run a git dependency's `prepare` whatever they are told, so its shell does nothing. */
const NO_SCRIPTS = { npm_config_ignore_scripts: "true", npm_config_script_shell: "true", npm_config_git: "git" };

/** The lock file that npm would follow in a folder. */
export function lockFileIn(folder: string): string | undefined {
  const files = ["npm-shrinkwrap.json", "package-lock.json"].map((name) => path.join(folder, name));
  return files.find((file) => statIfPresent(file));
}

export function hasNpmDependencies(folder: string): boolean {
  const file = path.join(folder, "package.json");
  const { dependencies, optionalDependencies } = statIfPresent(file) ? readJsonFile(file) : ({} as JsonObject);
  return [dependencies, optionalDependencies].some((table) => Object.keys(table ?? {}).length > 0);
}

/** Writes the lock file of a staged set, unless it came with one. It downloads no package. */
export async function lockNpm(job: Job, folder: string, terms: Terms, purpose: string): Promise<JsonObject> {
  if (!lockFileIn(folder)) {
    const args = ["install", "--package-lock-only", "--prefer-online", "--omit-lockfile-registry-resolved"];
    await fetchWithNpm(job, terms, { args: [...args, "--lockfile-version=3"], cwd: folder, purpose });
  }
  const file = lockFileIn(folder) ?? path.join(folder, "package-lock.json");
  const { lock } = vetLock(readJsonFile(file), terms);
  writeJsonFile(file, lock);
  return lock;
}

/** Gives a set the `node_modules` that its lock file describes. Gives a way to run their scripts. */
export async function installNpm(job: Job, folder: string, terms: Terms): Promise<() => Promise<void>> {
  const file = lockFileIn(folder) ?? path.join(folder, "package-lock.json");
  const { lock, git } = vetLock(readJsonFile(file), terms);
  // npm reads the `.npmrc` of the folder that it works in, whatever it is told.
  using copy = scratchFolder(job.installation.home);
  // Through a link, npm would make a file outside the set executable.
  const isWanted = (file: string): boolean =>
    !/^(node_modules|\.venv|\.git|\.npmrc)$/i.test(path.basename(file)) &&
    !(terms.standing === "untrusted" && lstatSync(file).isSymbolicLink());
  cpSync(realLocation(folder), copy.path, { recursive: true, verbatimSymlinks: true, filter: isWanted });
  writeJsonFile(path.join(copy.path, path.basename(file)), lock);
  // Without this file, npm would climb to a folder that has one, such as the user's, and install there.
  writeFile(path.join(copy.path, "package.json"), readFile(path.join(folder, "package.json")));

  job.onProgress?.("installing its packages");
  await fetchWithNpm(job, terms, {
    args: ["ci", terms.standing === "added" ? "--omit=dev" : "--include=dev"],
    cwd: copy.path,
    // npm would otherwise install each git dependency's own dependencies, by that repository's settings.
    env: { _PACOTE_NO_PREPARE_: git.map(({ resolved }) => resolved).join("\n") },
    purpose: `install the dependencies of ${terms.set}`,
  });
  const installed = path.join(copy.path, "node_modules");
  mkdirSync(installed, { recursive: true });
  await Transaction.run(async (transaction) => transaction.replace(installed, path.join(folder, "node_modules")));

  return async () => {
    if (statIfPresent(path.join(folder, "tools.json"), { follow: false })?.isSymbolicLink()) {
      throw failure(`The tools.json of ${terms.set} is a link, which its scripts could replace. Put the file there.`);
    }
    job.onProgress?.("running its install scripts");
    const sandbox = buildSandbox(job, folder);
    const run = { program: "npm", env: SETTINGS, sandbox, purpose: `run the scripts of ${terms.set}` } as const;
    await runProgram(job, { ...run, args: ["rebuild"], cwd: sandbox.workspace });
    for (const dependency of git) {
      const cwd = path.join(sandbox.workspace, dependency.folder);
      await runProgram(job, { ...run, args: ["run", "--if-present", "prepare"], cwd });
    }
  };
}

function fetchWithNpm(job: Job, { runScripts }: Terms, run: Omit<Run, "program">): Promise<string> {
  // npm takes its variables in any letter case, so one of the user's must not stand beside ours.
  const ours = { ...SETTINGS, ...NO_SCRIPTS, ...(!runScripts && { npm_config_allow_git: "none" }) };
  const theirs = Object.keys(job.env).filter((name) => Object.hasOwn(ours, name.toLowerCase().replaceAll("-", "_")));
  const env = { ...Object.fromEntries(theirs.map((name) => [name, undefined])), ...ours, ...run.env };
  return runProgram(job, { ...run, program: "npm", env, advise });
}

function advise(stderr: string): string | undefined {
  if (stderr.includes("EALLOWGIT")) {
    return gitDependencyMessage(/Refusing to fetch "(.+?)"/.exec(stderr)?.[1] ?? "above");
  }
  if (/\b(E404|ETARGET)\b/.test(stderr)) return "Check the name and the version, and the registry in your ~/.npmrc.";
  if (/\b(E401|E403|ENEEDAUTH)\b/.test(stderr)) return "Sign in to that registry with: npm login";
  return undefined;
}
