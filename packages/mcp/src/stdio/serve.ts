import { setMaxListeners } from "node:events";
import type { Readable, Writable } from "node:stream";
import type { Session } from "@crystal-tools/host";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import pLimit from "p-limit";
import { createServer, type ServerSettings } from "../server/create-server.ts";
import { LineTransport } from "./transport.ts";

/** Bounds the replies that are still to come when a client stops reading. Further calls wait their turn. */
const MAX_CALLS_UNDER_WAY = 512;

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
  /** Whether clients get `structuredContent` and `outputSchema`. By default all do but those that then drop the text. */
  readonly structured?: boolean;
  /** Hears of trouble that the server outlives, such as a malformed message. The text is raw. */
  readonly onError?: (error: Error) => void;
}

/**
 * Serves the active catalog of a host, or of one of its sessions, to one client, in whichever protocol revision that
 * client speaks. Resolves when the connection has ended and its calls have been told to stop. The host or session stays
 * open: closing it waits for them.
 */
export async function serveMcp(session: Session, options: ServeOptions): Promise<void> {
  const { name, version, input = process.stdin, output = process.stdout, signal, structured, onError } = options;
  if (signal?.aborted) return;

  const transport = new LineTransport(input, output);
  const limit = pLimit(MAX_CALLS_UNDER_WAY);
  const admit: ServerSettings["admit"] = (call) => limit(() => transport.outbox.room().then(call));
  const shutdown = new AbortController();
  setMaxListeners(0, shutdown.signal);
  const connection = serveStdio(
    ({ era }) => {
      const server = createServer(session, {
        identity: { name, version },
        era,
        role: "operator",
        listChanged: true,
        structured,
        admit,
        stopping: shutdown.signal,
      });
      // Sending fails only once the client has gone, and the transport reports that.
      server.onclose = session.onReload(() => void server.sendToolListChanged().catch(() => {}));
      return server;
    },
    { transport, onerror: (error) => onError?.(error) },
  );
  const stop = (): void => void connection.close();
  signal?.addEventListener("abort", stop);
  await transport.closed;
  shutdown.abort();
  signal?.removeEventListener("abort", stop);
}
