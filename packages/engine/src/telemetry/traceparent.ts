/** A later version may add fields, and an id of zeros is invalid. */
const TRACEPARENT = /^(?!ff|00-.{53})[\da-f]{2}-(?!0{32})([\da-f]{32})-(?!0{16})([\da-f]{16})-([\da-f]{2})(?:-|$)/;

export interface TraceParent {
  readonly traceId: string;
  readonly spanId: string;
  readonly traceFlags: number;
}

/** Reads W3C trace context. The log needs it even when the SDK, which could, is not loaded. */
export function parseTraceparent(text = ""): TraceParent | undefined {
  const [, traceId, spanId, flags = ""] = TRACEPARENT.exec(text) ?? [];
  return traceId && spanId ? { traceId, spanId, traceFlags: Number.parseInt(flags, 16) } : undefined;
}
