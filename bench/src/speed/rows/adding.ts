import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import path from "node:path";
import { execa } from "execa";
import { packageServer } from "../../../../test/kit/src/packages.ts";
import { Client, SERVE } from "../../client.ts";
import { CLI } from "../../programs.ts";
import { Scratch } from "../../scratch.ts";
import { interleave, type Row, type Sample } from "../measure.ts";

/** The script that comes with this Node. */
const NPX = path.join(path.dirname(process.execPath), "npx");

/** Times a server on stdio from its start to the result of its first call. */
function firstResult(nodeArguments: readonly string[], place: Pick<Scratch, "env" | "workspace">): Sample {
  return async () => {
    const start = performance.now();
    await using client = new Client(nodeArguments, place);
    await client.initialize();
    assert.equal(await client.call("evaluate", { run: "6 * 7" }), "42");
    const cost = performance.now() - start;
    // Killing npx would leave its server to run into the next sample.
    await client.close();
    return cost;
  };
}

export const ADDING_ROWS: readonly Row[] = [
  {
    name: "start to first result of an added server / npx -y",
    unit: "ms",
    target: 1,
    async measure() {
      using scratch = new Scratch();
      // npx asks the registry at each start, and one on loopback answers sooner than any real one.
      using registry = await packageServer();
      registry.publishServer("sums", "1.0.0", { tools: { evaluate: [] } });
      const settings = path.join(scratch.workspace, "..", "npmrc");
      writeFileSync(settings, `${registry.settings[".npmrc"]}cache=${settings}-cache\nupdate-notifier=false\n`);
      const place = { workspace: scratch.workspace, env: { ...scratch.env, npm_config_userconfig: settings } };
      const options = { cwd: place.workspace, env: place.env, extendEnv: false };
      await execa(process.execPath, [CLI, "add", "npm:sums", "--yes"], options);
      return await interleave(
        firstResult([...SERVE, "--approval", "full"], place),
        firstResult([NPX, "-y", "sums"], place),
        { warmUp: 2, counted: 15 },
      );
    },
  },
];
