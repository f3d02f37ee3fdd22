// Runs real agents against the built CLI, each configured by `connect` or `init` and driven by a scripted model.
// usage: scripts/env pnpm agents [--folder DIR] [claude-code] [codex] [gemini] [opencode]
// It needs Linux, `unshare`, `ip`, git and bubblewrap. The agents take 1.2 GB, which `--folder` keeps for next time.
import path from "node:path";
import { parseArgs } from "node:util";
import { install } from "../trials/install.ts";
import { runWithOnlyLoopback } from "../trials/only-loopback.ts";
import { AGENTS } from "./agents.ts";

const { values, positionals } = parseArgs({ options: { folder: { type: "string" } }, allowPositionals: true });
const known = AGENTS.map(({ client }) => client);
const clients = positionals.length > 0 ? positionals : known;
const unknown = clients.find((client) => !known.includes(client));
if (unknown !== undefined) {
  console.error(`There is no agent called "${unknown}". Choose from: ${known.join(", ")}.`);
  process.exit(2);
}

const packages = AGENTS.filter(({ client }) => clients.includes(client)).map(
  (agent) => `${agent.package}@${agent.version}`,
);
using installation = await install(packages, values.folder);

await runWithOnlyLoopback(path.join(import.meta.dirname, "drive.ts"), [installation.folder, ...clients]);
