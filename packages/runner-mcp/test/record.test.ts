import { readLog } from "@crystal-tools/store/log";
import { loopback, world } from "test-kit";
import { expect, test, vi } from "vitest";
import { mcpHost, pin, remoteSet, tool } from "./sets.ts";

const TRACE = "4bf92f3577b34da6a3ce929d0e0e4736";

test("a remote server is in the log's hosts, and with telemetry it gets the trace", async () => {
  vi.stubEnv("OTEL_EXPORTER_OTLP_ENDPOINT", (await loopback((_, response) => response.end())).url);
  const w = world();
  w.config({ crystalTools: { telemetry: true } });
  const server = await remoteSet(w, { tools: [tool("ask")] }, {}, "remote");
  await pin(w, "remote");

  await (await mcpHost(w)).call("ask", {}, { yes: true, traceparent: `00-${TRACE}-00f067aa0ba902b7-01` });
  expect(server.requests.find(({ body }) => body.includes("tools/call"))?.body).toContain(`"00-${TRACE}-`);
  expect(readLog(w.home).calls).toMatchObject([{ status: "success", hosts: { reached: [server.host], refused: [] } }]);
});
