import { writeFileSync } from "node:fs";
import path from "node:path";
import { execa } from "execa";
import { packageServer } from "../../../../test/kit/src/packages.ts";
import { CLI } from "../../programs.ts";
import { Scratch } from "../../scratch.ts";
import { interleave, type Row, type Sample } from "../measure.ts";

const CLIENT = { protocolVersion: "2025-06-18", capabilities: {}, clientInfo: { name: "bench", version: "1" } };

/** Times a server on stdio from its start to the result of its first call. */
function firstResult(
  program: string,
  args: readonly string[],
  options: { cwd: string; env: NodeJS.ProcessEnv },
): Sample {
  return async () => {
    const start = performance.now();
    const server = execa(program, args, { ...options, extendEnv: false });
    const send = (message: object): unknown =>
      server.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);
    send({ id: 1, method: "initialize", params: CLIENT });
    let cost: number | undefined;
    for await (const line of server) {
      const { id, result } = JSON.parse(line);
      if (id === 1) {
        send({ method: "notifications/initialized" });
        send({ id: 2, method: "tools/call", params: { name: "evaluate", arguments: { run: "6 * 7" } } });
      } else if (id === 2) {
        if (result?.content[0].text === "42") cost = performance.now() - start;
        server.stdin.end();
      }
    }
    if (cost === undefined) throw new Error(`${program} ${args.join(" ")} gave no result.`);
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
      const options = { cwd: scratch.workspace, env: { ...scratch.env, npm_config_userconfig: settings } };
      await execa(process.execPath, [CLI, "add", "npm:sums", "--yes"], { ...options, extendEnv: false });
      return await interleave(
        firstResult(process.execPath, [CLI, "serve", "--approval", "full"], options),
        firstResult("npx", ["-y", "sums"], options),
        { warmUp: 2, counted: 15 },
      );
    },
  },
];
