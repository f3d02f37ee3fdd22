import type { Session } from "@crystal-tools/host";
import { type Implementation, type jsonSchemaValidator, Server } from "@modelcontextprotocol/server";
import { verifyTicket } from "../asking/round-trips.ts";
import { callTool, type Peer } from "../tools/call.ts";
import { listTools } from "../tools/list.ts";
import { serveEmptyLists } from "./empty-lists.ts";
import { instructionsFor } from "./instructions.ts";

export interface ServerSettings extends Peer {
  readonly identity: Implementation;
  /** Whether the client can be told that the tools have changed. */
  readonly listChanged: boolean;
  /** Starts each call, once the connection has room for its reply. */
  readonly admit?: <Reply>(call: () => Promise<Reply>) => Promise<Reply>;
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
  server.setRequestHandler("tools/list", ({ params }) => listTools(session.catalog(), params?.cursor));
  server.setRequestHandler("tools/call", ({ params }, { mcpReq }) =>
    admit(() => callTool({ session, server, params, mcpReq }, settings)),
  );
  return server;
}
