import type { OpenContext, Plan, Problem } from "@crystal-tools/contract/runner";
import type { ServerTransport } from "../client/transport.ts";
import type { SignInSettings } from "../sign-in/settings.ts";

/** Where a set's server is: a program to start, or a URL. */
export interface Endpoint {
  /** Its part of the set's plan. */
  readonly plan: Pick<
    Plan,
    "summary" | "needsTrust" | "confinement" | "permissions" | "longLived" | "files" | "sendsSecrets" | "remote"
  >;
  /** The variables that it reads from the host's environment. */
  readonly variables: readonly string[];
  /** What would keep the server from starting, for validation. It may take time to find. */
  check(context: OpenContext): Problem[];
  /** Absent if the set never uses a sign-in. */
  readonly signIn?: SignInSettings;
  /**
   * Looks at how things stand now, and starts nothing. Rejects with a message for the model. With `inspect`, no token of
   * a sign-in is sent, and each of the server's responses is shown to it.
   */
  prepare(context: OpenContext, inspect?: (response: Response) => void): Promise<Launch>;
}

export interface Launch {
  /** A server that was started under another stamp is out of date. */
  readonly stamp: string;
  /** Values that are sent to the server, and must not come back. Each new token joins them. */
  readonly secrets: ReadonlySet<string>;
  /** Starts the program, if there is one. The SDK is first loaded here. */
  transport(): Promise<ServerTransport>;
  /** After a failed pin: whether the server speaks the older SSE transport, which the set does not name. */
  needsSse?(): Promise<boolean>;
}
