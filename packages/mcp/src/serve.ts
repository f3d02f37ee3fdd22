import type { Readable, Writable } from "node:stream";
import type { Host } from "@crystal-tools/host";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { createServer } from "./server.ts";
import { LineTransport } from "./stdio/transport.ts";

export interface ServeOptions {
  /** How the server introduces itself. */
  readonly name: string;
  readonly version: string;
  /** The client's messages, as bytes. Standard input by default. */
  readonly input?: Readable;
  /** Standard output by default. Nothing else may write there. */
  readonly output?: Writable;
  /** Ends the connection. */
  readonly signal?: AbortSignal;
  /** Hears of trouble that the server outlives, such as a malformed message. The text is raw. */
  readonly onError?: (error: Error) => void;
}

/**
 * Serves the host's active catalog to one client, in whichever protocol revision that client speaks. Resolves when the
 * connection has ended and its calls have been told to stop. The host stays open: closing it waits for them.
 */
export async function serveMcp(host: Host, options: ServeOptions): Promise<void> {
  const { name, version, input = process.stdin, output = process.stdout, signal, onError } = options;
  if (signal?.aborted) return;

  const transport = new LineTransport(input, output);
  const connection = serveStdio(({ era }) => createServer(host, { name, version }, era), {
    transport,
    onerror: (error) => onError?.(error),
  });
  const stop = (): void => void connection.close();
  signal?.addEventListener("abort", stop);
  await transport.closed;
  signal?.removeEventListener("abort", stop);
}
