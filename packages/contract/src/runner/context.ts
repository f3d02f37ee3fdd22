import type { ApprovalMode } from "../vocabulary.ts";
import type { Environment, Sandbox } from "./confinement.ts";

/**
 * May this path be touched now? A relative path starts at the workspace, and `~` is an ordinary name. Use the path
 * in the answer, not the one you asked about. With `follow: false` a final symlink is itself the subject, as for
 * `lstat`, `unlink` and `rename`. The answer covers that one path: ask again for each entry under a folder.
 */
export type FileAccess = (
  path: string,
  mode: "read" | "write",
  options?: { readonly follow?: boolean },
) => { readonly allowed: true; readonly path: string } | { readonly allowed: false; readonly rule: string };

/** Hears of a host that a tool was let through to, or kept from. `hostname` is as a URL gives it. */
export type ReportHost = (outcome: "reached" | "refused", hostname: string, port: number) => void;

export interface ClassifyContext {
  readonly workspaceRoot: string;
  readonly sessionId: string;
  /** Who is calling, as rules and the log name them. A host always gives it. */
  readonly caller?: string;
  readonly approval: ApprovalMode;
  /** The request's own id. A caller may repeat one, so key nothing on it. */
  readonly callId: string;
  /** Aborts on timeout or cancellation. */
  readonly signal: AbortSignal;
  readonly access: FileAccess;
  /** Stops the clock until `work` settles: for loading a context, or waiting for a turn. Cancellation still applies. */
  readonly untimed: <T>(work: Promise<T>) => Promise<T>;
  /** As a call's, but with no secret of the set's, since nothing has been approved yet. */
  readonly env?: Environment;
  /** As a call's, but read-only and with none of its paths. */
  readonly sandbox?: () => Promise<Sandbox>;
}

export interface CallContext extends ClassifyContext {
  /** The model takes images. */
  readonly images: boolean;
  /** The call was allowed something beyond the ordinary, so lend its `access` to no other call. */
  readonly restricted: boolean;
  /** The host keeps this many UTF-16 units of text. Keep as many at each end, and drop the middle as it arrives. */
  readonly textLimit: number;
  /** Creates the set's two data directories if need be. Throws if the project's leads out of the workspace. */
  readonly dataDirectories: () => { readonly global: string; readonly project: string };
  /** The host's environment, less other sets' secrets. Read it through `environmentOf`. */
  readonly env?: Environment;
  /** Tells the caller how the call is going. */
  readonly progress?: (message: string) => void;
  /**
   * This call's rights, by the disk as it is now. Given whenever the plan, the manifest or the operator asks for the
   * sandbox, and `runProcess` then applies it. It rejects with a message for the model if that cannot be done.
   */
  readonly sandbox?: () => Promise<Sandbox>;
  /**
   * Call it if you see every connection that the call makes, even when it makes none. The log then lists the hosts
   * that you report. Otherwise it says that they are unknown.
   */
  readonly watchHosts?: () => ReportHost;
  /** The W3C trace context to pass on, as an HTTP header or in an MCP request's `_meta`. Given when telemetry is on. */
  readonly traceparent?: string;
}
