import type { ApprovalMode, Catalog, Note } from "@crystal-tools/contract/runner";
import type { CallOptions, CallRequest, CallResult, Operator, PreparedCall, PrepareOptions } from "./call.ts";
import type { CatalogEntry } from "./catalog.ts";

/** What a host and its sessions both take. A session that gives none has the host's. */
export interface CallerOptions {
  /** Who is calling, for rules and the log. By default the system's user name. */
  readonly caller?: string;
  /** The program that sends the calls, for the log. */
  readonly client?: string;
  /** Without one, a call that needs asking is denied. */
  readonly operator?: Operator;
  /** `default` by default. */
  readonly approval?: ApprovalMode;
  /** The catalog that calls use: by default `plan` in that approval mode, else `work`. */
  readonly catalog?: Catalog;
}

export interface SessionOptions extends CallerOptions {
  /** Which tools this caller has. Any other does not exist for it. */
  readonly tools?: (entry: CatalogEntry) => boolean;
  /** How many of the host's slots its calls may take at once. With it, the last eighth is left to those who hold none. */
  readonly maxConcurrentCalls?: number;
  /** Asked as each call is about to start. If it gives a promise, the call waits for that with no slot, and asks again. */
  readonly gate?: () => Promise<void> | undefined;
  /** Keeps held calls' tickets in the home, so that any host with that home can resume one for the same `caller`. */
  readonly sharedTickets?: boolean;
  /**
   * What a remote caller signed in with. Its questions are then limited in number and size, and a yes to one holds only
   * for the same `id`, and only while `isValid` says so.
   */
  readonly credential?: { readonly id: string; readonly isValid: () => boolean };
}

/** One caller's view of a host. Its questions, session grants and held calls are its own. */
export interface Session extends AsyncDisposable {
  readonly id: string;
  readonly caller: string;
  readonly approval: ApprovalMode;
  readonly activeCatalog: Catalog;
  /** From the host's last load. A set left out for want of trust has the code `untrusted`. */
  readonly notes: readonly Note[];

  /** In catalog order. The active catalog unless another is named. The same array until the tools or rules change. */
  catalog(name?: Catalog | "all"): readonly CatalogEntry[];
  /** Resolves to a result for anything that a model or a tool can cause. */
  call(request: CallRequest, options?: CallOptions): Promise<CallResult>;
  /** Finds, validates, classifies and decides, for a front end that asks in its own way. */
  prepare(request: CallRequest, options?: PrepareOptions): Promise<PreparedCall>;
  /** Keeps a prepared call while its question is open. Once that expires, it is logged as cancelled. */
  hold(prepared: PreparedCall, key: string): void;
  /** Gives back, once, what was held under that key for that very tool and those very arguments. */
  resume(key: string, request: CallRequest, options?: PrepareOptions): Promise<PreparedCall | undefined>;

  /** Takes effect on the next call. */
  configure(changes: { approval?: ApprovalMode; catalog?: Catalog }): Promise<void>;
  /** Calls `listener` after each reload. Returns the way to stop. */
  onReload(listener: () => void): () => void;
  /** Cancels its held calls and those in flight, and waits for them. `finishRunning` spares those whose tool has begun. */
  close(options?: { readonly finishRunning?: boolean }): Promise<void>;
}
