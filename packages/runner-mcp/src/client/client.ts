import type { JsonValue } from "@crystal-tools/contract/runner";
import { isJsonObject } from "@crystal-tools/schema";
import { Client, type JSONRPCResponse, type RequestOptions } from "@modelcontextprotocol/client";
import type { Era } from "../lock/definition.ts";

const IDENTITY = { name: "crystal-tools", version: "0.1.0" };
const CONTENT_TYPES: readonly unknown[] = ["text", "image", "audio", "resource", "resource_link"];
/** Where a list of tools passes the SDK unread. */
const UNREAD = "crystal-tools/unread";
/** As many as a catalog holds. A server that pages for ever is stopped here. */
const MAX_TOOLS = 10_000;

/**
 * A client that offers no roots, sampling or forms: a root would widen a server that was started on one folder.
 * The SDK refuses a whole answer for one tool or one piece of content that it cannot read, so this one sets those aside.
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
    const seen = new Set<string>();
    let cursor: string | undefined;
    do {
      const page = await this.request({ method: "tools/list", params: cursor ? { cursor } : {} }, options);
      tools = tools.concat(page._meta?.[UNREAD] as JsonValue[]);
      if (Math.max(tools.length, seen.size) > MAX_TOOLS) throw new Error("Its list of tools does not end.");
      if (cursor) seen.add(cursor);
      cursor = page.nextCursor;
    } while (cursor && !seen.has(cursor));
    return tools;
  }

  protected override _onresponse(response: JSONRPCResponse): void {
    if (!("result" in response)) return super._onresponse(response);
    const result = { ...response.result };
    if (Array.isArray(result.content)) result.content = result.content.map(asKnownContent);
    else if (Array.isArray(result.tools)) Object.assign(result, { tools: [], _meta: { [UNREAD]: result.tools } });
    if (result.nextCursor === null) delete result.nextCursor;
    super._onresponse({ ...response, result });
  }
}

function asKnownContent(block: unknown): unknown {
  const isKnown = isJsonObject(block) && CONTENT_TYPES.includes(block.type);
  return isKnown ? block : { type: "text", text: JSON.stringify(block) };
}
