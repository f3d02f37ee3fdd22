// Adds each server to a project of its own. main.ts starts this inside a network namespace.
// usage: try.ts NPM REGISTRY CACHE PACKAGE...
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { assertOnlyLoopback } from "../trials/only-loopback.ts";
import { Scratch } from "../trials/scratch.ts";
import { SERVERS, type Server } from "./servers.ts";

const [npm = "", registry = "", cache = "", ...names] = process.argv.slice(2);
assertOnlyLoopback();

/** Throws unless one command gave a confined set whose tools are all in the catalog. Gives a line to show. */
async function tryServer({ package: name, options = [], call }: Server): Promise<string> {
  using scratch = new Scratch();
  scratch.addProgram("npm", npm);
  scratch.write("user/.npmrc", `registry=${registry}\ncache=${cache}\noffline=true\n`);
  scratch.write("project/notes.txt", "the project's notes");
  const cli = async (...args: string[]) =>
    JSON.parse((await scratch.run(["crystal-tools", "--format", "json", ...args])).stdout);

  const added = await cli("add", "--yes", `npm:${name}`, ...options);
  const { tools } = await cli("catalog");
  const listed = tools.filter(({ set }: { set: string }) => set === added.set);
  assert.ok(
    listed.length > 0 && listed.length === added.tools.length,
    `The catalog has ${listed.length} of its tools.`,
  );
  for (const { confinement } of listed) assert.equal(confinement, "sandbox");
  for (const file of readdirSync(added.path).filter((each) => each !== "node_modules")) {
    const text = readFileSync(path.join(added.path, file), "utf8");
    assert.ok(!text.includes(scratch.root) && !text.includes(registry), `${file} has a local path or the registry.`);
  }
  if (call) assert.match((await cli("call", "--yes", ...call.words)).text, call.gives);
  return `${name} ${added.resolved}: the set ${added.set}, ${listed.length} tools${call ? ", and a call" : ""}`;
}

for (const server of SERVERS.filter((each) => names.includes(each.package))) {
  try {
    console.log(`passed  ${await tryServer(server)}`);
  } catch (error) {
    console.log(`FAILED  ${server.package}\n${error instanceof Error ? error.message : String(error)}`);
    process.exitCode = 1;
  }
}
