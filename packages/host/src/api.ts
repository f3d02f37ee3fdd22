import type { ApprovalMode, Catalog } from "@crystal-tools/contract/runner";
import type { DecidedCall, Session, SessionOptions } from "@crystal-tools/engine/internal";
import type { Config } from "@crystal-tools/manifest";

/** What callers share: the tools, the environment, slots, stored grants and the log. It is its own default session. */
export interface Host extends Session {
  /** Absolute, with symlinks resolved. */
  readonly workspace: string;
  readonly home: string;
  /** The same as `id`. */
  readonly sessionId: string;
  /** As of the last load. */
  readonly config: Config;

  /** A session for one more caller. Close it when that caller has gone. */
  session(options?: SessionOptions): Session;
  /** Takes effect on the next call. A new workspace reloads, for every session. */
  configure(changes: { workspace?: string; approval?: ApprovalMode; catalog?: Catalog }): Promise<void>;
  /** Starts every set afresh, and swaps the catalog in one step. Calls in flight finish on the old one. */
  reload(): Promise<void>;
  /** Until the host closes, reopens the sets whose files change, and follows the settings and trust. */
  watch(): Promise<void>;

  /** The decisions that a tool's calls can get now, by their arguments, while their paths are ordinary. Runs no tool. */
  forecast?(tool: string): Promise<readonly DecidedCall["decision"][]>;
  /** Stores a persistent grant for a tool of either catalog, or renews a lapsed one. */
  grant(tool: string): Promise<void>;
  /** Closes every session, then every set, and flushes the log. */
  close(): Promise<void>;
}
