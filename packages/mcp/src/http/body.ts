import type { IncomingMessage, ServerResponse } from "node:http";
import { MAX_INCOMING_MIB, MIB } from "../wire/limits.ts";
import { Outliner } from "../wire/outliner.ts";
import { parseMessage, TOO_LARGE } from "../wire/parse.ts";
import { BYTES_PER_REQUEST, type Share } from "./allowance.ts";
import type { Refusal } from "./refuse.ts";

const TOO_MANY: Refusal = {
  status: 429,
  reason: "This caller has too many requests open, or too large ones. Wait for their replies, and read them.",
  headers: { "retry-after": "1" },
};

/** Reads the body ourselves, since the SDK would round long integers. Rejects if the connection ends first. */
export async function readBody(
  request: IncomingMessage,
  response: ServerResponse,
  { take }: Share,
): Promise<{ readonly value: unknown } | Refusal> {
  if (Number(request.headers["content-length"]) > MAX_INCOMING_MIB * MIB) return { ...TOO_LARGE, status: 413 };
  if (!take(BYTES_PER_REQUEST)) return TOO_MANY;
  if (request.headers.expect !== undefined) response.writeContinue();

  const outliner = new Outliner();
  for await (const chunk of request.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
    if (!take(chunk.length)) return TOO_MANY;
    outliner.push(chunk);
    if (outliner.isOverlong) break;
  }
  const parsed = parseMessage(outliner.end());
  if (parsed.kind !== "json") return { ...parsed, status: parsed.kind === "too-large" ? 413 : 400 };
  const batched = Array.isArray(parsed.value) ? parsed.value.length : 0;
  return take(batched * BYTES_PER_REQUEST) ? parsed : TOO_MANY;
}
