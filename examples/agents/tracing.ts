import { defineTool } from "@crystal-tools/contract";
import { type CallEvent, createHost } from "@crystal-tools/host";
import { type Span, SpanStatusCode } from "@opentelemetry/api";
import { BasicTracerProvider, InMemorySpanExporter, SimpleSpanProcessor } from "@opentelemetry/sdk-trace-base";

// Your own exporter goes here.
const exporter = new InMemorySpanExporter();
const tracer = new BasicTracerProvider({ spanProcessors: [new SimpleSpanProcessor(exporter)] }).getTracer("tools");

const spans = new Map<string, Span>();
function onCall(event: CallEvent): void {
  if (event.type === "start") {
    const attributes = { "gen_ai.tool.name": event.tool, "gen_ai.tool.call.id": event.callId };
    spans.set(event.id, tracer.startSpan(`execute_tool ${event.tool}`, { attributes }));
    return;
  }
  const { status } = event.result;
  const span = spans.get(event.id);
  spans.delete(event.id);
  span?.setStatus(status === "success" ? { code: SpanStatusCode.OK } : { code: SpanStatusCode.ERROR, message: status });
  span?.end();
}

const ping = defineTool({ name: "ping", description: "Answers.", schema: { type: "object" }, invoke: () => "pong" });
await using host = await createHost({ workspace: process.cwd(), runners: [], tools: [ping], onCall });
await host.call({ id: "call_1", name: "ping" }, { yes: true });
await host.call({ id: "call_2", name: "ping" });

for (const { name, attributes, status } of exporter.getFinishedSpans()) {
  console.log(name, attributes["gen_ai.tool.call.id"], status.message ?? "ok");
}

// Prints:
// execute_tool ping call_1 ok
// execute_tool ping call_2 denied
