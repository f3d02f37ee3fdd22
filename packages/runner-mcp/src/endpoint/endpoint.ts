import type { OpenContext, Plan, Problem } from "@crystal-tools/contract/runner";
import type { ServerTransport } from "../client/transport.ts";

/** Where a set's server is: a program to start, or a URL. */
export interface Endpoint {
  /** Its part of the set's plan. */
  readonly plan: Pick<Plan, "summary" | "needsTrust" | "confinement" | "permissions" | "longLived" | "files">;
  /** The variables that it reads from the host's environment. */
  readonly variables: readonly string[];
  /** What would keep the server from starting, for validation. It may take time to find. */
  check(context: OpenContext): Problem[];
  /** Looks at how things stand now, and starts nothing. Rejects with a message for the model. */
  prepare(context: OpenContext): Promise<Launch>;
}

export interface Launch {
  /** A server that was started under another stamp is out of date. */
  readonly stamp: string;
  /** Values that are sent to the server, and must not come back. */
  readonly secrets: readonly string[];
  /** Starts the program, if there is one. The SDK is first loaded here. */
  transport(): Promise<ServerTransport>;
}
