import { isDeepStrictEqual } from "node:util";
import type { JsonObject, JsonValue } from "@crystal-tools/contract/runner";
import { VERSION } from "@crystal-tools/manifest/internal";
import { listOf, without } from "@crystal-tools/schema";
import { Client, type JSONRPCResponse, type RequestOptions, type Result } from "@modelcontextprotocol/client";
import type { Era } from "../lock/definition.ts";
import { isAnswer, isTurnedDown } from "./errors.ts";
import { unwrapExact } from "./exact.ts";
import type { ServerTransport } from "./transport.ts";

const IDENTITY = { name: "crystal-tools", version: VERSION };
/** Where an answer passes the SDK unread. */
const UNREAD = "crystal-tools/unread";
/** As many as a catalog holds. A server that pages for ever is stopped here. */
const MAX_TOOLS = 10_000;

interface Page {
  readonly tools: readonly JsonValue[];
  readonly nextCursor: JsonValue | undefined;
}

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
      const page = await this.#page(cursor, options);
      // A server that means an empty cursor as the end refuses it, or starts again.
      if (!page || (cursor === "" && isDeepStrictEqual(page.tools[0], tools[0]) && tools.length > 0)) break;
      tools = tools.concat(page.tools);
      if (Math.max(tools.length, seen.size) > MAX_TOOLS) throw new Error("Its list of tools does not end.");
      if (cursor !== undefined) seen.add(cursor);
      cursor = page.nextCursor ?? undefined;
    } while (cursor !== undefined && !seen.has(cursor));
    return tools;
  }

  async #page(cursor: JsonValue | undefined, options: RequestOptions): Promise<Page | undefined> {
    try {
      const params = cursor === undefined ? {} : { cursor };
      const { tools, nextCursor } = asWritten(await this.request({ method: "tools/list", params }, options));
      // Go writes an empty list as null.
      if (tools !== null && !Array.isArray(tools)) throw new Error("Its answer has no list of tools.");
      return { tools: tools ?? [], nextCursor };
    } catch (error) {
      if (cursor === "" && (isAnswer(error) || isTurnedDown(error))) return undefined;
      throw error;
    }
  }

  /** Which of resources and prompts the server has. Many declare both and list none. */
  async otherFeatures(options: RequestOptions): Promise<string[]> {
    const declared = (["resources", "prompts"] as const).filter((key) => this.getServerCapabilities()?.[key]);
    const listed = declared.map(async (key) => {
      const page = await this.request({ method: `${key}/list`, params: {} }, options).then(asWritten, () => undefined);
      return listOf(page?.[key] ?? []).length > 0 ? [key] : [];
    });
    return (await Promise.all(listed)).flat();
  }

  /** A call's result, as the server wrote it. */
  async resultOf(...request: Parameters<Client["callTool"]>): Promise<JsonObject> {
    return asWritten(await this.callTool(...request));
  }

  protected override _onresponse(response: JSONRPCResponse): void {
    (this.transport as ServerTransport | undefined)?.forget?.(response.id);
    if (!("result" in response)) return super._onresponse(response);
    const result = unwrapExact(response.result);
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
