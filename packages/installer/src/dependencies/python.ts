import { cpSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import { realLocation, statIfPresent } from "@crystal-tools/files";
import { INSTALLED_MARK } from "@crystal-tools/process/internal";
import { HostError } from "@crystal-tools/store";
import { readFile, writeFile } from "../work/files.ts";
import type { Job } from "../work/job.ts";
import { type Run, runProgram } from "../work/run-program.ts";
import { scratchFolder } from "../work/scratch.ts";
import { Transaction } from "../work/transaction.ts";
import { buildSandbox } from "./build-sandbox.ts";
import { type Requirement, readRequirements, vetRequirements } from "./requirements.ts";
import type { Terms } from "./terms.ts";

const REQUIREMENTS = "requirements.txt";
/** What uv, or a version manager behind it, would take its settings or its interpreter from. */
const STEERS_UV =
  /^(uv\.toml|pyproject\.toml|\.python-versions?|\.tool-versions|\.?mise.*|\.venv|node_modules|\.git)$/i;

type Uv = Pick<Run, "args" | "cwd" | "purpose">;

export function hasPythonDependencies(folder: string): boolean {
  const file = path.join(folder, REQUIREMENTS);
  return hasUvLock(folder) || (statIfPresent(file) !== undefined && readRequirements(file).length > 0);
}

/** Writes a staged set's hashed requirements, for every platform, and gives them. */
export async function lockPython(job: Job, folder: string, wanted: string, terms: Terms): Promise<Requirement[]> {
  using work = scratchFolder(job.installation.home);
  const purpose = `fetch ${wanted}`;
  writeFileSync(path.join(work.path, "wanted.in"), `${wanted}\n`);
  await makeEnvironment(job, work.path, purpose);
  const args = ["pip", "compile", "wanted.in", "--universal", "--generate-hashes", "--no-header", "--no-annotate"];
  const unaddressed = ["--no-emit-index-url", "--no-emit-find-links"];
  const locked = await wheelsOrBuild(job, terms, {
    args: [...args, ...unaddressed, "--refresh"],
    cwd: work.path,
    purpose,
  });
  writeFile(path.join(folder, REQUIREMENTS), locked);
  return readRequirements(REQUIREMENTS, locked);
}

/** Gives a set a new `.venv`, from its `uv.lock` or else its `requirements.txt`. */
export async function installPython(job: Job, folder: string, terms: Terms): Promise<void> {
  const purpose = `install the dependencies of ${terms.set}`;
  const file = path.join(folder, hasUvLock(folder) ? "uv.lock" : REQUIREMENTS);
  const exported = hasUvLock(folder) ? await exportLock(job, folder, purpose) : undefined;
  const requirements = readRequirements(file, exported);
  vetRequirements(file, requirements, terms);

  using work = scratchFolder(job.installation.home);
  if (terms.standing === "own") {
    const filter = (each: string): boolean => !STEERS_UV.test(path.basename(each));
    cpSync(realLocation(folder), work.path, { recursive: true, verbatimSymlinks: true, filter });
  }
  // uv reads the very lines that were checked.
  writeFile(path.join(work.path, REQUIREMENTS), requirements.map(({ text }) => `${text}\n`).join(""));
  job.onProgress?.("installing its packages");
  const python = exported && /^requires-python = "([\d<>=!~.*, ]+)"/m.exec(readFile(file).toString())?.[1];
  await makeEnvironment(job, work.path, purpose, python);
  // Compiling would start the new Python, which runs what the packages put in `.pth` files.
  const args = ["pip", "install", "--requirements", REQUIREMENTS, "--link-mode=copy", "--no-compile-bytecode"];
  await wheelsOrBuild(job, terms, { args, cwd: work.path, purpose });

  const installed = path.join(work.path, ".venv");
  writeFile(path.join(installed, INSTALLED_MARK), "");
  await Transaction.run(async (transaction) => transaction.replace(installed, path.join(folder, ".venv")));
}

function hasUvLock(folder: string): boolean {
  return ["uv.lock", "pyproject.toml"].every((name) => statIfPresent(path.join(folder, name)));
}

/** The lock's versions and hashes, without the addresses that it found them at. */
async function exportLock(job: Job, folder: string, purpose: string): Promise<string> {
  using work = scratchFolder(job.installation.home);
  for (const name of ["uv.lock", "pyproject.toml"]) {
    writeFileSync(path.join(work.path, name), readFile(path.join(folder, name)));
  }
  const args = ["export", "--frozen", "--no-config", "--offline", "--no-build", "--no-dev", "--no-emit-project"];
  return await runProgram(job, {
    program: "uv",
    args: [...args, "--format=requirements.txt"],
    cwd: work.path,
    purpose,
  });
}

async function makeEnvironment(job: Job, cwd: string, purpose: string, python?: string): Promise<void> {
  const args = ["venv", "--no-project", "--relocatable", "--quiet", ...(python ? [`--python=${python}`] : []), ".venv"];
  await runProgram(job, { program: "uv", args, cwd, purpose });
}

/** uv builds while it resolves, so where a build is needed and allowed, the whole of uv runs in the sandbox. */
async function wheelsOrBuild(job: Job, { runScripts }: Terms, { args, cwd, purpose }: Uv): Promise<string> {
  const run = { program: "uv", args: [...args, "--python=.venv/bin/python"], cwd, purpose } as const;
  try {
    return await runProgram(job, { ...run, args: [...run.args, "--only-binary=:all:"], advise });
  } catch (error) {
    if (!runScripts || !(error instanceof HostError)) throw error;
  }
  job.onProgress?.("building its packages");
  const { env } = job;
  const usual = path.join(env.XDG_CONFIG_HOME || path.join(env.HOME ?? homedir(), ".config"), "uv", "uv.toml");
  const settings = [env.UV_CONFIG_FILE || usual].filter((file) => statIfPresent(file)).map(realLocation);
  const variables = Object.keys(env).filter((name) => /^UV_(\w*INDEX\w*|FIND_LINKS|\w+_TLS|\w+_HOST)$/.test(name));
  const text = [...settings.map((file) => readFile(file).toString()), ...variables.map((name) => env[name])].join("\n");
  const hosts = [...text.matchAll(/https?:\/\/[^\s"']+/g)].flatMap(([url]) => URL.parse(url)?.host ?? []);
  const sandbox = buildSandbox(job, cwd, { read: settings, hosts, variables });
  return runProgram(job, { ...run, sandbox, env: { UV_CONFIG_FILE: settings[0], UV_CACHE_DIR: "/tmp/uv" } });
}

function advise(stderr: string): string | undefined {
  if (/wheel|building.*disabled/i.test(stderr)) return "To build a package that has no wheel, add --run-scripts.";
  return /not found|no version/.test(stderr)
    ? "Check the name and the version, and the index that uv uses."
    : undefined;
}
