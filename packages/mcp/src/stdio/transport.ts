import type { Readable, Writable } from "node:stream";
import {
  INVALID_REQUEST,
  type JSONRPCMessage,
  parseJSONRPCMessage,
  type RequestId,
  type Transport,
} from "@modelcontextprotocol/server";
import type { Outlined } from "../wire/outliner.ts";
import { parseMessage, type Unreadable } from "../wire/parse.ts";
import { requestIdOf } from "../wire/request-id.ts";
import { Batches } from "./batches.ts";
import { LineSplitter } from "./lines.ts";
import { Outbox } from "./outbox.ts";

const NOT_JSON_RPC: Unreadable = {
  kind: "malformed",
  code: INVALID_REQUEST,
  reason: "The message is not a JSON-RPC 2.0 request, response or notification.",
};

/**
 * MCP's stdio framing: one JSON message a line. The SDK's own transport closes on a long line, however high its
 * `maxBufferSize`, leaves a malformed request or a batch unanswered and rounds large integers.
 */
export class LineTransport implements Transport {
  onmessage: Transport["onmessage"];
  onerror: Transport["onerror"];
  onclose: Transport["onclose"];

  readonly outbox: Outbox;
  readonly #input: Readable;
  readonly #lines = new LineSplitter();
  readonly #batches = new Batches((replies) => this.outbox.write(replies));
  readonly #closing = Promise.withResolvers<void>();
  #open = true;

  constructor(input: Readable, output: Writable) {
    this.#input = input;
    this.outbox = new Outbox(output, this.#onEnd);
  }

  get closed(): Promise<void> {
    return this.#closing.promise;
  }

  async start(): Promise<void> {
    // The error listener outlasts the connection, since an error that nobody hears is a crash.
    this.#input.on("error", this.#onEnd).on("end", this.#onEnd).on("close", this.#onEnd).on("data", this.#onData);
    if (!this.#input.readable) this.#onEnd();
  }

  /** Does not wait for the client to read: one that has stopped reading must not keep the server from closing. */
  async send(message: JSONRPCMessage): Promise<void> {
    const isBatched = !("method" in message) && message.id !== undefined && this.#batches.settle(message.id, message);
    if (!isBatched) this.outbox.write(message);
  }

  async close(): Promise<void> {
    if (!this.#open) return;
    this.#open = false;
    this.#input.off("data", this.#onData).off("end", this.#onEnd).off("close", this.#onEnd).pause();
    this.onclose?.();
    this.outbox.close();
    this.#closing.resolve();
  }

  readonly #onData = (chunk: Buffer | string): void => {
    for (const line of this.#lines.push(typeof chunk === "string" ? Buffer.from(chunk) : chunk)) this.#receive(line);
    if (!this.outbox.isFull) return;
    this.#input.pause();
    void this.outbox.room().then(() => this.#open && this.#input.resume());
  };

  /** Waits a turn, so that requests piped in just before the end get their answers if those are ready at once. */
  readonly #onEnd = (): void => {
    if (!this.#open) return;
    this.#receive(this.#lines.flush());
    setImmediate(() => void this.close());
  };

  #receive(line: Outlined): void {
    if (line.kind === "whole" && !/\S/.test(line.outline)) return;
    const parsed = parseMessage(line);
    if (parsed.kind !== "json") return this.#refuse(parsed);
    const { value } = parsed;
    if (!Array.isArray(value) || value.length === 0) return this.#deliver(value);
    this.#batches.open(value.flatMap((member) => requestIdOf(member) ?? []));
    for (const member of value) this.#deliver(member);
  }

  #deliver(value: unknown): void {
    let message: JSONRPCMessage;
    try {
      message = parseJSONRPCMessage(value);
    } catch {
      return this.#refuse({ ...NOT_JSON_RPC, id: requestIdOf(value) });
    }
    if ("method" in message && message.method === "notifications/cancelled") {
      this.#batches.settle(message.params?.requestId as RequestId);
    }
    this.onmessage?.(message);
  }

  #refuse({ id, code, reason }: Unreadable): void {
    this.onerror?.(new Error(reason));
    if (id !== undefined) void this.send({ jsonrpc: "2.0", id, error: { code, message: reason } });
  }
}
