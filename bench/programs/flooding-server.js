// An MCP server whose one tool never answers, and sends valid notifications for as long as they are read.
import { createInterface } from "node:readline";

const line = (message) => `${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`;
const logs = line({ method: "notifications/message", params: { level: "info", data: "x".repeat(100) } }).repeat(1000);
const flood = () => process.stdout.write(logs, (error) => (error ? process.exit() : setImmediate(flood)));

for await (const text of createInterface({ input: process.stdin })) {
  const { id, method, params } = JSON.parse(text);
  const answer = (result) => process.stdout.write(line({ id, result }));
  if (method === "tools/call") flood();
  if (method === "tools/list") answer({ tools: [{ name: "heavy", inputSchema: { type: "object" } }] });
  if (method === "initialize") {
    const serverInfo = { name: "flooding", version: "1" };
    answer({ protocolVersion: params.protocolVersion, capabilities: { tools: {}, logging: {} }, serverInfo });
  }
}
