import type { Note } from "@crystal-tools/host";
import { httpSetRunner } from "@crystal-tools/runner-http";
import { readLog } from "@crystal-tools/store/log";
import { loopback, until, world } from "test-kit";
import { hostIn } from "test-kit/host";
import { expect, onTestFinished, test, vi } from "vitest";

const TRACE = "4bf92f3577b34da6a3ce929d0e0e4736";
const PARENT = "00f067aa0ba902b7";

async function traced(respond: Parameters<typeof loopback>[0], { telemetry = true, protocol = "http/json" } = {}) {
  const w = world();
  const [collector, api] = [await loopback(respond), await loopback((_, response) => response.end("pong"))];
  vi.stubEnv("OTEL_EXPORTER_OTLP_ENDPOINT", collector.url);
  vi.stubEnv("OTEL_EXPORTER_OTLP_PROTOCOL", protocol);
  vi.stubEnv("OTEL_EXPORTER_OTLP_HEADERS", "x-key=made-up");
  vi.stubEnv("OTEL_BSP_SCHEDULE_DELAY", "10");
  onTestFinished(() => void vi.unstubAllEnvs());
  w.config({ crystalTools: { telemetry, log: { details: true } } });
  const schema = { type: "object", properties: { word: { type: "string" } } };
  const tools = [{ name: "ping", description: "Pings.", schema, path: "/" }];
  w.set("home", "api", { runner: "http", baseUrl: api.url, tools });
  const notes: Note[] = [];
  const host = await hostIn(w, { runners: [httpSetRunner()], caller: "ci", onNote: (note) => notes.push(note) });
  // The flag says "not sampled", with which a caller must not keep its call off the record.
  const ping = (yes = true) =>
    host.call({ name: "ping", arguments: { word: "private" } }, { yes, traceparent: `00-${TRACE}-${PARENT}-00` });
  return { w, host, collector, api, notes, ping };
}

const accept: Parameters<typeof loopback>[0] = (_, response) => response.end();

test("each call is a span in its request's trace, with the line's keys and none of its details", async () => {
  const { host, collector, api, ping } = await traced(accept);
  await ping();
  await ping(false);
  await host.close();

  const spans = collector.requests.flatMap(({ body }) => JSON.parse(body).resourceSpans[0].scopeSpans[0].spans);
  const span = { name: "tools/call ping", traceId: TRACE, parentSpanId: PARENT };
  expect(spans).toMatchObject([span, { ...span, status: { code: 2, message: "denied" } }]);
  expect(Object.fromEntries(spans[0].attributes.map(({ key, value }: any) => [key, value]))).toMatchObject({
    "mcp.method.name": { stringValue: "tools/call" },
    "gen_ai.tool.name": { stringValue: "ping" },
    "crystal_tools.caller": { stringValue: "ci" },
    "crystal_tools.hosts.reached": { arrayValue: { values: [{ stringValue: api.host }] } },
  });
  expect(JSON.stringify(spans)).not.toContain("private");
  expect(collector.requests[0]).toMatchObject({ url: "/v1/traces", headers: { "x-key": "made-up" } });
  expect(api.requests[0]?.headers.traceparent).toBe(`00-${TRACE}-${spans[0].spanId}-01`);
});

test("spans go as protobuf by default", async () => {
  const { collector, ping } = await traced(accept, { protocol: "" });
  await ping();
  const { headers, body } = await until(() => collector.requests[0]);
  expect([headers["content-type"], body.includes("tools/call ping")]).toEqual(["application/x-protobuf", true]);
});

test("while it is off nothing is sent or passed on, and the log still has the trace", async () => {
  const { w, host, collector, api, ping } = await traced(accept, { telemetry: false });
  await ping();
  await host.close();
  expect([collector.requests, api.requests[0]?.headers.traceparent]).toEqual([[], undefined]);
  expect(readLog(w.home).calls[0]?.traceId).toBe(TRACE);
});

test("calls go on, and the host closes, while a collector never answers", async () => {
  const { host, collector, ping } = await traced(() => {});
  await ping();
  const { socket } = await until(() => collector.requests[0]);
  expect((await ping()).status).toBe("success");
  await host.close();
  expect(socket.destroyed).toBe(false);
});

test("a collector that refuses spans is a warning", async () => {
  const { notes, ping } = await traced((_, response) => response.writeHead(400).end());
  expect((await ping()).status).toBe("success");
  expect(await until(() => notes[0])).toMatchObject({ code: "telemetry" });
});
