import { INVALID_PARAMS, ProtocolError, ResourceNotFoundError, type Server } from "@modelcontextprotocol/server";

/** There are no resources and no prompts, but some clients ask regardless, and take an error for a broken server. */
export function serveEmptyLists(server: Server): void {
  server.registerCapabilities({ resources: {}, prompts: {} });
  server.setRequestHandler("resources/list", () => ({ resources: [] }));
  server.setRequestHandler("resources/templates/list", () => ({ resourceTemplates: [] }));
  server.setRequestHandler("prompts/list", () => ({ prompts: [] }));
  server.setRequestHandler("resources/read", ({ params }) => {
    throw new ResourceNotFoundError(params.uri);
  });
  server.setRequestHandler("prompts/get", () => {
    throw new ProtocolError(INVALID_PARAMS, "This server has no prompts.");
  });
}
