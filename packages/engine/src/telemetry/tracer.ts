import type { Note } from "@crystal-tools/contract/runner";
import { atMost } from "@crystal-tools/files";
import type { LoggedCall } from "@crystal-tools/store/log";
import { type Attributes, ROOT_CONTEXT, SpanKind, SpanStatusCode, trace } from "@opentelemetry/api";
import { defaultResource, detectResources, envDetector, resourceFromAttributes } from "@opentelemetry/resources";
import {
  AlwaysOnSampler,
  BasicTracerProvider,
  BatchSpanProcessor,
  type SpanExporter,
} from "@opentelemetry/sdk-trace-base";
import type { TraceParent } from "./traceparent.ts";

const NAME = "crystal-tools";
/** How long a closing host waits for the collector to take the last spans. */
const FLUSH_MS = 2000;
const DETAILS = ["arguments", "argumentsCut", "reasons", "output"];

export interface CallSpan {
  /** For what the call sends on. */
  readonly traceparent: string;
  end(line: LoggedCall): void;
}

export interface Tracer {
  start(tool: string, startTime: Date, parent: TraceParent | undefined): CallSpan;
  close(): Promise<void>;
}

/** Follows the process's `OTEL_*` variables, and gives nothing if they turn tracing off. It registers no global. */
export async function createTracer(warn: (note: Note) => void): Promise<Tracer | undefined> {
  const { env } = process;
  if (env.OTEL_SDK_DISABLED?.toLowerCase() === "true" || env.OTEL_TRACES_EXPORTER === "none") return undefined;
  const provider = new BasicTracerProvider({
    resource: defaultResource()
      .merge(resourceFromAttributes({ "service.name": NAME }))
      .merge(detectResources({ detectors: [envDetector] })),
    // The usual sampler follows the request's flag, with which a caller could keep its calls off the record.
    ...(!env.OTEL_TRACES_SAMPLER && { sampler: new AlwaysOnSampler() }),
    spanProcessors: [new BatchSpanProcessor(reporting(await exporterFor(env), warn))],
  });
  const tracer = provider.getTracer(NAME);

  return {
    start(tool, startTime, parent) {
      const context = parent ? trace.setSpanContext(ROOT_CONTEXT, { ...parent, isRemote: true }) : ROOT_CONTEXT;
      const span = tracer.startSpan(`tools/call ${tool}`, { kind: SpanKind.SERVER, startTime }, context);
      const { traceId, spanId, traceFlags } = span.spanContext();
      return {
        traceparent: `00-${traceId}-${spanId}-${traceFlags.toString(16).padStart(2, "0")}`,
        end(line) {
          span.setAttributes(attributesOf(line));
          if (line.status !== "success") span.setStatus({ code: SpanStatusCode.ERROR, message: line.status });
          span.end(new Date());
        },
      };
    },
    close: () => atMost(FLUSH_MS, provider.shutdown()),
  };
}

async function exporterFor(env: NodeJS.ProcessEnv): Promise<SpanExporter> {
  const protocol = env.OTEL_EXPORTER_OTLP_TRACES_PROTOCOL || env.OTEL_EXPORTER_OTLP_PROTOCOL || "http/protobuf";
  if (protocol === "http/json") {
    return new (await import("@opentelemetry/exporter-trace-otlp-http")).OTLPTraceExporter();
  }
  if (protocol !== "http/protobuf") {
    throw new Error(`OTEL_EXPORTER_OTLP_PROTOCOL must be http/protobuf or http/json, not "${protocol}".`);
  }
  return new (await import("@opentelemetry/exporter-trace-otlp-proto")).OTLPTraceExporter();
}

/** The SDK drops spans in silence. Of a run of failures, `warn` hears the first. */
function reporting(exporter: SpanExporter, warn: (note: Note) => void): SpanExporter {
  let isFailing = false;
  return {
    export: (spans, done) =>
      exporter.export(spans, (result) => {
        const { error } = result;
        const message = `The collector did not take some spans (${error?.message}). The local log has those calls.`;
        if (error && !isFailing) warn({ level: "warning", code: "telemetry", message });
        isFailing = error !== undefined;
        done(result);
      }),
    shutdown: () => exporter.shutdown(),
  };
}

/** Those of OpenTelemetry's conventions for MCP, and then the line's own keys. */
function attributesOf({ hosts, ...line }: LoggedCall): Attributes {
  const own = Object.entries({ ...line, "hosts.reached": hosts?.reached, "hosts.refused": hosts?.refused })
    .filter(([key, value]) => value !== null && !DETAILS.includes(key))
    .map(([key, value]) => [`crystal_tools.${key}`, value]);
  return {
    "mcp.method.name": "tools/call",
    "gen_ai.operation.name": "execute_tool",
    "gen_ai.tool.name": line.tool,
    "jsonrpc.request.id": line.callId,
    "error.type": line.status === "success" ? undefined : "tool_error",
    ...Object.fromEntries(own),
  };
}
