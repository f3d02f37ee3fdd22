import type { JsonObject, JsonValue } from "@crystal-tools/contract/runner";
import { without } from "@crystal-tools/schema";
import { Client, type JSONRPCResponse, type RequestOptions, type Result } from "@modelcontextprotocol/client";
import type { Era } from "../lock/definition.ts";
import type { ServerTransport } from "./transport.ts";

const IDENTITY = { name: "crystal-tools", version: "0.1.0" };
/** Where an answer passes the SDK unread. */
const UNREAD = "crystal-tools/unread";
/** As many as a catalog holds. A server that pages for ever is stopped here. */
const MAX_TOOLS = 10_000;

/**
 * A client that offers no roots, sampling or forms: a root would widen a server that was started on one folder.
 * The SDK refuses a whole answer for one tool, one piece of content or one `null` that it cannot read. So it is shown
 * an empty list in their place, and we read them ourselves.
 */
export class LenientClient extends Client {
  constructor(era: Era, onToolsChanged: () => void) {
    super(IDENTITY, {
      capabilities: {},
      versionNegotiation: { mode: era === "modern" ? "auto" : "legacy" },
      // In the newer protocol, this also asks the server to tell us.
      listChanged: { tools: { autoRefresh: false, debounceMs: 0, onChanged: onToolsChanged } },
      logger: {},
    });
    // For a server that tells us without having said that it would.
    this.setNotificationHandler("notifications/tools/list_changed", onToolsChanged);
  }

  /** Every page of the server's tools, as it wrote them. */
  async listAllTools(options: RequestOptions): Promise<JsonValue[]> {
    let tools: JsonValue[] = [];
    const seen = new Set<JsonValue>();
    let cursor: JsonValue | undefined;
    do {
      const page = asWritten(await this.request({ method: "tools/list", params: cursor ? { cursor } : {} }, options));
      // Go writes an empty list as null.
      if (page.tools !== null && !Array.isArray(page.tools)) throw new Error("Its answer has no list of tools.");
      tools = tools.concat(page.tools ?? []);
      if (Math.max(tools.length, seen.size) > MAX_TOOLS) throw new Error("Its list of tools does not end.");
      if (cursor) seen.add(cursor);
      cursor = page.nextCursor;
    } while (cursor && !seen.has(cursor));
    return tools;
  }

  /** A call's result, as the server wrote it. */
  async resultOf(...request: Parameters<Client["callTool"]>): Promise<JsonObject> {
    return asWritten(await this.callTool(...request));
  }

  protected override _onresponse(response: JSONRPCResponse): void {
    (this.transport as ServerTransport | undefined)?.forget?.(response.id);
    if (!("result" in response)) return super._onresponse(response);
    const { result } = response;
    const standIn = {
      ...without(result as JsonObject, ["structuredContent", "isError", "nextCursor"]),
      tools: [],
      content: [],
      _meta: { ...result._meta, [UNREAD]: result },
    };
    super._onresponse({ ...response, result: standIn });
  }
}

function asWritten({ _meta }: Result): JsonObject {
  return _meta?.[UNREAD] as JsonObject;
}
