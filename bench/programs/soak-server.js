// The MCP server behind the soak's `mcp` sets.
import { Server } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";

const TOOLS = {
  // Out of step with each other, so that replies overtake one another.
  echo: (text) => new Promise((done) => setTimeout(done, Math.random() * 5, text)),
  waits: (_, signal) => new Promise((done) => signal.addEventListener("abort", () => done("Cancelled."))),
  crashes: () => process.exit(3),
};
const inputSchema = { type: "object", properties: { text: { type: "string" } } };

serveStdio(() => {
  const server = new Server({ name: "soak", version: "1.0.0" }, { capabilities: { tools: {} } });
  server.setRequestHandler("tools/list", () => ({
    tools: Object.keys(TOOLS).map((name) => ({ name, description: "A tool for the soak.", inputSchema })),
  }));
  server.setRequestHandler("tools/call", async ({ params }, { mcpReq }) => ({
    content: [{ type: "text", text: await TOOLS[params.name](params.arguments.text, mcpReq.signal) }],
  }));
  return server;
});
