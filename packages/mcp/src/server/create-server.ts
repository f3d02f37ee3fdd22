import type { Session } from "@crystal-tools/host";
import { type Implementation, type jsonSchemaValidator, type RequestId, Server } from "@modelcontextprotocol/server";
import { verifyTicket } from "../asking/round-trips.ts";
import { callTool } from "../tools/call.ts";
import { clientOf, type Peer } from "../tools/client.ts";
import { listTools } from "../tools/list.ts";
import { serveEmptyLists } from "./empty-lists.ts";
import { instructionsFor } from "./instructions.ts";

export interface ServerSettings extends Peer {
  readonly identity: Implementation;
  /** Whether the client can be told that the tools have changed. */
  readonly listChanged: boolean;
  /** Starts each call, once the connection has room for its reply. */
  readonly admit?: <Reply>(call: () => Promise<Reply>) => Promise<Reply>;
  /** Hears of a cancel that comes in another HTTP request, and so to another server. */
  readonly cancellable?: (id: RequestId) => Disposable & { readonly signal: AbortSignal };
}

/** The SDK would compile each form with ajv. `readAnswer` checks the two fields that ours has. */
const acceptAnyForm: jsonSchemaValidator = {
  getValidator: () => (input) => ({ valid: true, data: input as never, errorMessage: undefined }),
};

/** The server for one stdio connection, or for one HTTP request. It keeps nothing: all state is the session's. */
export function createServer(session: Session, settings: ServerSettings): Server {
  const { identity, listChanged, role, admit = (call) => call() } = settings;
  const server = new Server(identity, {
    capabilities: { tools: { listChanged } },
    instructions: instructionsFor(session.notes, session.catalog()),
    jsonSchemaValidator: acceptAnyForm,
    // On a shared server the state has crossed a network, and it names a file in the home.
    requestState: role === "operator" ? undefined : { verify: verifyTicket },
  });
  serveEmptyLists(server);
  server.setRequestHandler("tools/list", ({ params }, { mcpReq }) =>
    listTools(session.catalog(), params?.cursor, clientOf(server, mcpReq, settings).structured),
  );
  let calls = 0;
  server.setRequestHandler("tools/call", async ({ params }, context) => {
    calls += 1;
    using cancel = settings.cancellable?.(context.mcpReq.id);
    const { signal } = context.mcpReq;
    const mcpReq = cancel ? { ...context.mcpReq, signal: AbortSignal.any([signal, cancel.signal]) } : context.mcpReq;
    const client = clientOf(server, mcpReq, settings);
    const result = await admit(() => callTool({ session, client, params, mcpReq }, settings));
    // A reply to a cancelled call is an error to the client. Only a batch gets one, since its stream must stay open.
    if (cancel?.signal.aborted && calls === 1) await server.close();
    return result;
  });
  return server;
}
