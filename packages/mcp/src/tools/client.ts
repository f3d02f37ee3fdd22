import {
  CLIENT_CAPABILITIES_META_KEY,
  CLIENT_INFO_META_KEY,
  type ClientCapabilities,
  type Implementation,
  type Server,
  type ServerContext,
} from "@modelcontextprotocol/server";
import type { Role } from "../asking/form.ts";
import { MAX_LABEL_LENGTH } from "../wire/limits.ts";

/** Who is at the other end. */
export interface Peer {
  readonly role: Role;
  /** `modern` is protocol 2026-07-28, in which a server sends no requests. */
  readonly era: "legacy" | "modern";
  /** For a client that gives no name: the one in its session id, or else its `User-Agent`. */
  readonly fallbackName?: string;
  /** Overrides `Client.structured`. */
  readonly structured?: boolean;
  /** Aborts when the server begins to stop. */
  readonly stopping?: AbortSignal;
}

export interface Client {
  readonly name: string | undefined;
  readonly capabilities: ClientCapabilities | undefined;
  /** Whether it gets `structuredContent` and `outputSchema`. */
  readonly structured: boolean;
  /** Lacking `structuredContent`, it makes its own of a text that is JSON, and then fails the call unless that is an object. */
  readonly parsesText: boolean;
}

/** What a client says of itself in each modern request. Earlier, it did so once, in `initialize`. */
interface Envelope {
  readonly [CLIENT_INFO_META_KEY]?: Implementation;
  readonly [CLIENT_CAPABILITIES_META_KEY]?: ClientCapabilities;
}

/** These give their model `structuredContent` in place of the text and the images. A `User-Agent` adds a version. */
const SHOWS_ONLY_DATA = /^((claude-code|codex-mcp-client)(\/|$)|Visual Studio Code)/;

export function clientOf(server: Server, request: ServerContext["mcpReq"], peer: Peer): Client {
  const envelope: Envelope | undefined = request.envelope;
  const [info, capabilities] =
    peer.era === "modern"
      ? [envelope?.[CLIENT_INFO_META_KEY], envelope?.[CLIENT_CAPABILITIES_META_KEY]]
      : [server.getClientVersion(), server.getClientCapabilities()];
  const name = (info?.name ?? peer.fallbackName)?.slice(0, MAX_LABEL_LENGTH);
  const structured = peer.structured ?? !SHOWS_ONLY_DATA.test(name ?? "");
  return { name, capabilities, structured, parsesText: name === "gemini-cli-mcp-client" };
}
