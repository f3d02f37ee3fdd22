import { readLog } from "@crystal-tools/store/log";
import { loopback, world } from "test-kit";
import { expect, onTestFinished, test, vi } from "vitest";
import { mcpHost, pin, tool } from "./sets.ts";

const TRACE = "4bf92f3577b34da6a3ce929d0e0e4736";

test("a remote server is in the log's hosts, and with telemetry it gets the trace", async () => {
  const results: Record<string, object> = {
    initialize: { protocolVersion: "2025-06-18", capabilities: { tools: {} }, serverInfo: { name: "s", version: "1" } },
    "tools/list": { tools: [tool("ask")] },
    "tools/call": { content: [] },
  };
  const server = await loopback(({ body }, response) => {
    const { id, method } = JSON.parse(body || "{}");
    if (!results[method]) return response.writeHead(method?.startsWith("notifications/") ? 202 : 405).end();
    const reply = JSON.stringify({ jsonrpc: "2.0", id, result: results[method] });
    return response.setHeader("content-type", "application/json").end(reply);
  });
  vi.stubEnv("OTEL_EXPORTER_OTLP_ENDPOINT", (await loopback((_, response) => response.end())).url);
  onTestFinished(() => void vi.unstubAllEnvs());
  const w = world();
  w.config({ crystalTools: { telemetry: true } });
  w.set("home", "remote", { runner: "mcp", url: server.url });
  await pin(w, "remote");

  await (await mcpHost(w)).call("ask", {}, { yes: true, traceparent: `00-${TRACE}-00f067aa0ba902b7-01` });
  expect(server.requests.find(({ body }) => body.includes("tools/call"))?.body).toContain(`"00-${TRACE}-`);
  expect(readLog(w.home).calls).toMatchObject([{ status: "success", hosts: { reached: [server.host], refused: [] } }]);
});
