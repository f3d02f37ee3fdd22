import { setTimeout } from "node:timers/promises";
import type { Fetch } from "@crystal-tools/network";
import { isJSONRPCRequest, ProtocolErrorCode, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { MAX_MESSAGE_BYTES, type ServerTransport, TOO_LARGE } from "./transport.ts";

/** How long a server gets to hear that its session is over. */
const FAREWELL_MS = 1000;

type Send = StreamableHTTPClientTransport["send"];

/** The SDK's transport, which follows a redirect only within the URL's origin, so the headers go nowhere else. */
export class HttpTransport extends StreamableHTTPClientTransport implements ServerTransport {
  constructor(url: URL, headers: [string, string][], fetch: Fetch) {
    super(url, { requestInit: { headers }, fetch: async (input, init) => bounded(await fetch(input, init)) });
  }

  /** The SDK would wait for ever on a request whose stream has ended. It ignores this answer if there was a real one. */
  override send(...[message, options]: Parameters<Send>): Promise<void> {
    if (Array.isArray(message) || !isJSONRPCRequest(message) || options?.onRequestStreamEnd) {
      return super.send(message, options);
    }
    const error = { code: ProtocolErrorCode.InternalError, message: "The connection ended before the answer came." };
    const onRequestStreamEnd = (): void => this.onmessage?.({ jsonrpc: "2.0", id: message.id, error });
    return super.send(message, { ...options, onRequestStreamEnd });
  }

  override async close(): Promise<void> {
    await Promise.race([this.terminateSession().catch(() => {}), setTimeout(FAREWELL_MS, undefined, { ref: false })]);
    await super.close();
  }
}

function bounded(response: Response): Response {
  let bytes = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      bytes += chunk.length;
      if (bytes > MAX_MESSAGE_BYTES) throw new Error(`It ${TOO_LARGE}.`);
      controller.enqueue(chunk);
    },
  });
  return response.body ? new Response(response.body.pipeThrough(counter), response) : response;
}
