// Runs the official MCP conformance suite against `serve --http`, and against the CLI as a client, in both protocol eras.
// usage: scripts/env pnpm conformance [--folder DIR] [--server | --client PATTERN]
// With --server, it runs only the server's scenarios. With --client, only those of the client's that match.
import { globSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { parseArgs } from "node:util";
import { install } from "../trials/install.ts";
import { Scratch } from "../trials/scratch.ts";
import { excuseFor } from "./excuses.ts";
import { startGateway } from "./gateway.ts";
import { writeTools } from "./tools.ts";

/** The suite's `latest` does not know protocol 2026-07-28. */
const SUITE = "@modelcontextprotocol/conformance@0.2.0-alpha.12";
const REVISIONS = ["2025-11-25", "2026-07-28"];

interface Check {
  readonly id: string;
  readonly status: string;
  readonly errorMessage?: string;
}

const { values } = parseArgs({
  options: { folder: { type: "string" }, server: { type: "boolean" }, client: { type: "string" } },
});
using installation = await install([SUITE], values.folder);
using scratch = new Scratch();
scratch.addProgram("conformance", path.join(installation.folder, "node_modules/.bin/conformance"));
if (values.client === undefined) await testServer();
if (!values.server) await testClient(new RegExp(values.client ?? ""));

async function testServer(): Promise<void> {
  writeTools(scratch);
  const { stdout: token } = await scratch.run(["crystal-tools", "tokens", "add", "suite", "--approver"]);
  await using server = await scratch.serve(["--approval", "full", "--watch"]);
  using gateway = await startGateway(server.url, token);

  for (const revision of REVISIONS) {
    const results = path.join(scratch.root, revision);
    const flags = ["--url", gateway.url, "--suite", "all", "--spec-version", revision, "--output-dir", results];
    // It exits 1 for the scenarios that do not apply, so its files are judged instead.
    await scratch.run(["conformance", "server", ...flags]).catch(() => {});
    console.log(`\nAs a server, under protocol ${revision}`);
    for (const folder of readdirSync(results).sort()) {
      const scenario = folder.replace(/^server-|-\d{4}-\d\d-\d\dT.*$/g, "");
      report(scenario, revision, JSON.parse(readFileSync(path.join(results, folder, "checks.json"), "utf8")));
    }
  }
}

/** One scenario at a time, under each revision of `REVISIONS` that has it, or else its own last. */
async function testClient(wanted: RegExp): Promise<void> {
  const { stdout } = await scratch.run(["conformance", "list", "--client"]);
  const command = `node ${JSON.stringify(path.join(import.meta.dirname, "client.ts"))}`;
  console.log("\nAs a client");
  for (const [, scenario = "", listed = ""] of stdout.matchAll(/^ +- (\S+) \[([\d,-]+)\]/gm)) {
    if (!wanted.test(scenario)) continue;
    const all = listed.split(",");
    const current = all.filter((revision) => REVISIONS.includes(revision));
    for (const revision of current.length > 0 ? current : all.slice(-1)) {
      const name = `client/${scenario}@${revision}`;
      if (excuseFor(name)) {
        report(name, revision, []);
        continue;
      }
      const results = path.join(scratch.root, name);
      const flags = ["--command", command, "--scenario", scenario, "--spec-version", revision, "--output-dir", results];
      const faults = await scratch.run(["conformance", "client", ...flags]).then(
        (): Check[] => [],
        (error: Error) => [{ id: "exit", status: "FAILURE", errorMessage: error.message.slice(-2000) }],
      );
      const checks = globSync("**/checks.json", { cwd: results }).flatMap((file): Check[] =>
        JSON.parse(readFileSync(path.join(results, file), "utf8")),
      );
      // With no check to blame, the suite has failed a client that should have succeeded.
      report(name, revision, checks.some(({ status }) => status === "FAILURE") ? checks : [...checks, ...faults]);
    }
  }
}

function report(scenario: string, revision: string, checks: readonly Check[]): void {
  const excuse = excuseFor(`${scenario}@${revision}`);
  if (excuse) return console.log(`left out  ${scenario}: ${excuse}`);

  const applying = checks.filter(({ id }) => !excuseFor(`${scenario}:${id}`));
  const failed = applying.filter(({ status }) => status === "FAILURE");
  const passed = applying.filter(({ status }) => status === "SUCCESS");
  const isGood = failed.length === 0 && passed.length > 0;
  const leftOut = checks.length > applying.length ? `, ${checks.length - applying.length} left out` : "";
  console.log(`${isGood ? "passed  " : "FAILED  "}  ${scenario}: ${passed.length} checks${leftOut}`);
  for (const { id, status, errorMessage } of applying.filter((check) => /FAILURE|WARNING/.test(check.status))) {
    console.log(`            ${status} ${id}: ${errorMessage}`);
  }
  if (!isGood) process.exitCode = 1;
}
