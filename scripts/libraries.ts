// Installs popular libraries into a scratch folder and runs a small job with each through the built CLI: in an isolate,
// then with Node's builds, then in a sandboxed process, until one works. It needs npm and git, so it is not part of CI.
// usage: pnpm libraries [--keep FOLDER] [NAME...]
import { execFile, execFileSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { text } from "node:stream/consumers";
import { parseArgs } from "node:util";
import { JOBS, type Job } from "./libraries/jobs.ts";
import { createWorkspace } from "./libraries/workspace.ts";

const CLI = resolve(import.meta.dirname, "../apps/cli/bin/crystal-tools.js");
const LEAST_IN_AN_ISOLATE = 14;
const PLACES = {
  isolate: {},
  'isolate, "builds": "node"': { builds: "node" },
  "sandboxed process": { isolation: "process", sandbox: true },
};

const { values, positionals } = parseArgs({ options: { keep: { type: "string" } }, allowPositionals: true });
const jobs = JOBS.filter(({ name }) => positionals.length === 0 || positionals.includes(name));
const scratch = values.keep ? resolve(values.keep) : mkdtempSync(join(tmpdir(), "crystal-libraries-"));
const [user, workspace] = [join(scratch, "user"), join(scratch, "app")];
const set = join(user, ".crystal/tools/library");

const server = createServer((request, response) => {
  response.setHeader("content-type", "application/json");
  void text(request).then((body) => response.end(`{"body":${body || "null"}}`));
});
await once(server.listen(0, "127.0.0.1"), "listening");
const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;

try {
  install();
  createWorkspace(workspace);
  const places: (string | undefined)[] = [];
  for (const job of jobs) places.push(await firstPlaceFor(job));
  const confined = places.filter(Boolean).length;
  const isolated = places.filter((place) => place?.startsWith("isolate")).length;
  console.log(`\n${confined} of ${jobs.length} ran confined, ${isolated} of them in an isolate.`);
  if (confined < jobs.length || (jobs.length === JOBS.length && isolated < LEAST_IN_AN_ISOLATE)) process.exitCode = 1;
} finally {
  server.close();
  if (!values.keep) rmSync(scratch, { recursive: true, force: true });
}

function install(): void {
  mkdirSync(set, { recursive: true });
  const isMissing = (name: string): boolean => !existsSync(join(set, "node_modules", name.replace(/@[\d.]+$/, "")));
  const packages = jobs.flatMap((job) => job.packages).filter(isMissing);
  if (packages.length === 0) return;
  const flags = ["--prefix", ".", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"];
  execFileSync("npm", ["install", ...flags, ...packages], { cwd: set, stdio: "inherit" });
}

/** Each failure in an isolate must name the line to add. */
async function firstPlaceFor(job: Job): Promise<string | undefined> {
  let failures = "";
  for (const [place, fields] of Object.entries(PLACES)) {
    const said = await run(job, fields);
    if (said === job.expected) {
      console.log(`${job.name.padEnd(28)}${place}${failures}`);
      return place;
    }
    const advises = /"builds": "node"|"isolation": "process"/.test(said);
    if (!advises) process.exitCode = 1;
    failures += `\n    ${place}${advises ? "" : ", WITH NO ADVICE"}: ${said.replaceAll("\n", " ").slice(0, 300)}`;
  }
  console.log(`${job.name.padEnd(28)}FAILED${failures}`);
  return undefined;
}

/** The call's text, or the reason that the set did not load. */
async function run({ imports, code }: Job, fields: object): Promise<string> {
  const manifest = { runner: "module", entry: "index.ts", permissions: { network: [host] }, ...fields };
  writeFileSync(join(set, "tools.json"), JSON.stringify(manifest));
  const source = `import { defineTool } from "@crystal-tools/contract"; ${imports}
    async function job(server) { ${code} }
    const invoke = async () => String(await job("http://${host}"));
    export default defineTool({ name: "job", description: "A job.", schema: { type: "object" }, invoke });`;
  writeFileSync(join(set, "index.ts"), source);

  const options = { cwd: workspace, env: { PATH: process.env.PATH, HOME: user } };
  const stdout = await new Promise<string>((done) =>
    execFile(process.execPath, [CLI, "call", "job", "--yes", "--format", "json"], options, (_, printed) =>
      done(printed),
    ),
  );
  const result = JSON.parse(stdout) as { status: string; text: string; notes: { message: string }[] };
  return result.status === "invalid" ? result.notes.map(({ message }) => message).join(" ") : result.text;
}
