import type { CallRequest, Host } from "@crystal-tools/host";
import { type Implementation, type jsonSchemaValidator, Server } from "@modelcontextprotocol/server";
import { callAskingInline } from "./asking/inline.ts";
import { RoundTrips } from "./asking/round-trips.ts";
import { serveEmptyLists } from "./empty-lists.ts";
import { instructionsFor } from "./instructions.ts";
import { listTools } from "./tools/list.ts";
import { reportProgress } from "./tools/progress.ts";
import { sentArguments } from "./wire/parse.ts";

/** The SDK would compile each form with ajv. `readAnswer` checks the one field that ours has. */
const acceptAnyForm: jsonSchemaValidator = {
  getValidator: () => (input) => ({ valid: true, data: input as never, errorMessage: undefined }),
};

/** The server for one connection. `modern` is protocol 2026-07-28, in which a server sends no requests. */
export function createServer(host: Host, identity: Implementation, era: "legacy" | "modern"): Server {
  const server = new Server(identity, {
    capabilities: { tools: { listChanged: true } },
    instructions: instructionsFor(host.notes),
    jsonSchemaValidator: acceptAnyForm,
  });
  serveEmptyLists(server);
  const roundTrips = new RoundTrips(host);

  server.setRequestHandler("tools/list", ({ params }) => listTools(host.catalog(), params?.cursor));
  server.setRequestHandler("tools/call", async ({ params }, context) => {
    const call: CallRequest = { name: params.name, arguments: sentArguments(params) };
    const stopProgress = reportProgress(context);
    try {
      return await (era === "modern"
        ? roundTrips.call(call, context)
        : callAskingInline(host, call, context, server.getClientCapabilities()));
    } finally {
      stopProgress();
    }
  });

  // Sending fails only once the client has gone, and the transport reports that.
  const stopAnnouncing = host.onReload(() => void server.sendToolListChanged().catch(() => {}));
  server.onclose = () => {
    stopAnnouncing();
    roundTrips.abandonAll();
  };
  return server;
}
