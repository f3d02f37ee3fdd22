// The least that the MCP SDK allows: no validation, no approval and no log. Even execa waits for the first call.
import { readFileSync } from "node:fs";
import { createMcpHandler, Server } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";

const { program, tools } = JSON.parse(readFileSync(process.argv[2], "utf8"));
let execa;

function createServer() {
  const server = new Server({ name: "bare", version: "1.0.0" }, { capabilities: { tools: {} } });
  server.setRequestHandler("tools/list", () => ({ tools }));
  server.setRequestHandler("tools/call", async ({ params }) => {
    execa ??= (await import("execa")).execa;
    const { stdout } = await execa(program, { input: JSON.stringify(params.arguments) });
    return { content: [{ type: "text", text: stdout }] };
  });
  return server;
}

if (process.argv[3] === "--http") {
  const [http, { toNodeHandler }] = await Promise.all([import("node:http"), import("@modelcontextprotocol/node")]);
  const handle = toNodeHandler(createMcpHandler(createServer));
  const listener = http.createServer((request, response) => void handle(request, response));
  listener.listen(0, "127.0.0.1", () => console.error(`Serving http://127.0.0.1:${listener.address().port}/mcp`));
} else {
  serveStdio(createServer);
}
