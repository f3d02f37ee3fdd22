import type { Fetch } from "@crystal-tools/network";
import { SSEClientTransport } from "@modelcontextprotocol/client";
import type { ServerTransport } from "./transport.ts";

export class SseTransport extends SSEClientTransport implements ServerTransport {
  constructor(url: URL, headers: [string, string][], fetch: Fetch) {
    super(url, { requestInit: { headers }, fetch });
  }
}
