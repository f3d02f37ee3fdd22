import { mkdirSync, writeFileSync } from "node:fs";
import { createHost, openRegistry } from "@crystal-tools/host";
import { mcpRunner } from "@crystal-tools/runner-mcp";

// Stands in for a real server.
const server = `
  const results = {
    initialize: { protocolVersion: "2025-06-18", capabilities: { tools: {} }, serverInfo: { name: "die", version: "1" } },
    "tools/list": { tools: [{ name: "roll", description: "Roll a die.", inputSchema: { type: "object" } }] },
    "tools/call": { content: [{ type: "text", text: "4" }] },
  };
  require("node:readline").createInterface({ input: process.stdin }).on("line", (line) => {
    const { id, method } = JSON.parse(line);
    if (id !== undefined) console.log(JSON.stringify({ jsonrpc: "2.0", id, result: results[method] }));
  });`;
const manifest = { runner: "mcp", command: ["node", "-e", server], prefix: "die_" };
mkdirSync(".crystal/tools/die", { recursive: true });
writeFileSync(".crystal/tools/die/tools.json", JSON.stringify(manifest));

const options = { workspace: process.cwd(), runners: [mcpRunner()] };
const registry = await openRegistry(options);
const { sets } = await registry.pin(["die"]);
console.log(sets[0]?.changes[0]); // added roll: Roll a die.
await registry.trust(["die"]);

await using host = await createHost({ ...options, operator: () => "once" });
const result = await host.call({ name: "die_roll", arguments: {} });
console.log(result.text); // 4
