import type { Session } from "@crystal-tools/host";
import {
  CLIENT_CAPABILITIES_META_KEY,
  CLIENT_INFO_META_KEY,
  type ClientCapabilities,
  type Implementation,
  type jsonSchemaValidator,
  type RequestId,
  Server,
} from "@modelcontextprotocol/server";
import type { Role } from "../asking/form.ts";
import { callAskingInline } from "../asking/inline.ts";
import { callAskingByRoundTrip, verifyTicket } from "../asking/round-trips.ts";
import { callTool } from "../tools/call.ts";
import { type Client, clientNamed } from "../tools/client.ts";
import { listTools } from "../tools/list.ts";
import { serveEmptyLists } from "./empty-lists.ts";
import { instructionsFor } from "./instructions.ts";

export interface ServerSettings {
  readonly identity: Implementation;
  readonly role: Role;
  /** `modern` is protocol 2026-07-28, in which a server sends no requests. */
  readonly era: "legacy" | "modern";
  /** For a client that gives no name: the one in its session id, or else its `User-Agent`. */
  readonly fallbackName?: string;
  readonly structured?: boolean;
  /** Aborts when the server begins to stop. */
  readonly stopping: AbortSignal;
  /** Whether the client can be told that the tools have changed. */
  readonly listChanged: boolean;
  /** Starts each call, once the connection has room for its reply. */
  readonly admit?: <Reply>(call: () => Promise<Reply>) => Promise<Reply>;
  /** Hears of a cancel that comes in another HTTP request, and so to another server. */
  readonly cancellable?: (id: RequestId) => Disposable & { readonly stop: AbortController };
}

/** What a client says of itself in each modern request. Earlier, it did so once, in `initialize`. */
interface Envelope {
  readonly [CLIENT_INFO_META_KEY]?: Implementation;
  readonly [CLIENT_CAPABILITIES_META_KEY]?: ClientCapabilities;
}

/** The SDK would compile each form with ajv. `readAnswer` checks the two fields that ours has. */
const acceptAnyForm: jsonSchemaValidator = {
  getValidator: () => (input) => ({ valid: true, data: input as never, errorMessage: undefined }),
};

/** The server for one stdio connection, or for one HTTP request. It keeps nothing: all state is the session's. */
export function createServer(session: Session, settings: ServerSettings): Server {
  const { identity, listChanged, role, era, stopping, admit = (call) => call() } = settings;
  const server = new Server(identity, {
    capabilities: { tools: { listChanged } },
    instructions: instructionsFor(session.notes, session.catalog()),
    jsonSchemaValidator: acceptAnyForm,
    // On a shared server the state has crossed a network, and it names a file in the home.
    requestState: role === "operator" ? undefined : { verify: verifyTicket },
  });
  const clientOf = (envelope: Envelope | undefined): Client => {
    const info = era === "modern" ? envelope?.[CLIENT_INFO_META_KEY] : server.getClientVersion();
    return clientNamed(info?.name ?? settings.fallbackName, settings.structured);
  };
  const capabilitiesOf = (envelope: Envelope | undefined): ClientCapabilities | undefined =>
    era === "modern" ? envelope?.[CLIENT_CAPABILITIES_META_KEY] : server.getClientCapabilities();
  const callAsking = era === "modern" ? callAskingByRoundTrip : callAskingInline;

  serveEmptyLists(server);
  server.setRequestHandler("tools/list", ({ params }, { mcpReq }) =>
    listTools(session.catalog(), params?.cursor, clientOf(mcpReq.envelope).structured),
  );
  let calls = 0;
  server.setRequestHandler("tools/call", async ({ params }, { mcpReq: sent }) => {
    calls += 1;
    using cancel = settings.cancellable?.(sent.id);
    const mcpReq = cancel ? { ...sent, signal: AbortSignal.any([sent.signal, cancel.stop.signal]) } : sent;
    const asking = { session, role, mcpReq, capabilities: capabilitiesOf(mcpReq.envelope) };
    const result = await admit(() =>
      callTool(session, clientOf(mcpReq.envelope), params, mcpReq, (request, options) =>
        callAsking(asking, request, { ...options, stopping }),
      ),
    );
    // A reply to a cancelled call is an error to the client. Only a batch gets one, since its stream must stay open.
    if (cancel?.stop.signal.aborted && calls === 1) await server.close();
    return result;
  });
  return server;
}
