import { inspect } from "node:util";
import { describeError } from "@crystal-tools/contract/adapter";
import type { ApprovalMode, Awaitable, Catalog, Note } from "@crystal-tools/contract/runner";
import { Semaphore } from "@crystal-tools/files";
import { Grants, HostError, type StoredGrant } from "@crystal-tools/store";
import { DetailsBudget } from "@crystal-tools/store/internal";
import { AuditLog } from "@crystal-tools/store/log";
import type { Operator } from "../api/call.ts";
import type { CatalogEntry } from "../api/catalog.ts";
import type { HostOptions } from "../api/options.ts";
import type { SessionOptions } from "../api/session.ts";
import type { LoadedTool } from "../catalog/loaded-tool.ts";
import type { Snapshot } from "../catalog/snapshot.ts";
import { HostQuestions } from "../questions/host-questions.ts";
import type { Tracer } from "../telemetry/tracer.ts";
import { RateLimits } from "./rate-limits.ts";

const DEFAULT_CONCURRENCY = 64;
/** Of the slots, for callers who hold none. */
const RESERVED_SHARE = 1 / 8;

/** The host and the session as they stood when a call began. */
export interface CallEnvironment {
  readonly host: HostState;
  readonly snapshot: Snapshot;
  readonly caller: Caller;
  readonly client: string | undefined;
  readonly mode: ApprovalMode;
  readonly catalog: Catalog;
  /** The same as they stand now, for a call that has waited for an answer. */
  readonly renewed: () => CallEnvironment;
  /** Loads the tools again, unless a later snapshot than this one is there already. */
  readonly reload: () => Awaitable<void>;
}

/** What the calls of one session share. */
export interface Caller {
  readonly sessionId: string;
  readonly name: string;
  readonly operator: Operator | undefined;
  /** The hash of what a remote caller signed in with. */
  readonly credential: string | undefined;
  readonly isRevoked: () => boolean;
  /** Puts one question at a time. */
  readonly questions: Semaphore;
  /** Its share of the host's slots, if it has a limit of its own. */
  readonly slots: number | undefined;
  readonly gate: SessionOptions["gate"];
  readonly has: (entry: CatalogEntry) => boolean;
  /** The tools whose pre-classifier was running when it cancelled a call. */
  readonly interruptedClassifiers: WeakSet<LoadedTool>;
  sessionGrants: readonly StoredGrant[];
}

type SharedOptions = Omit<HostOptions, "workspace" | "runners" | "tools">;

/** What the calls of one host share, and what outlives its reloads. */
export class HostState {
  readonly options: SharedOptions;
  readonly grants: Grants;
  readonly home: string;
  readonly questions: HostQuestions;
  /** Whether every call that nobody answers leaves a question in the store. */
  readonly defers: boolean;
  readonly details: DetailsBudget;
  readonly log: AuditLog;
  readonly slots: Semaphore;
  readonly rates: RateLimits = new RateLimits();
  #tracer: Promise<Tracer | undefined> | undefined;

  constructor(home: string, options: SharedOptions) {
    this.options = options;
    const slots = countOfSlots(options.maxConcurrentCalls ?? DEFAULT_CONCURRENCY);
    this.slots = new Semaphore(slots, slots === Infinity ? 0 : Math.floor(slots * RESERVED_SHARE));
    this.grants = new Grants(home, this.warn);
    this.home = home;
    this.questions = new HostQuestions(home, this.warn, (event) =>
      this.notify("onQuestion", () => options.onQuestion?.(event)),
    );
    this.defers = options.deferApprovals ?? options.approvals !== undefined;
    if (this.defers) this.questions.watch.keepSweeping();
    this.log = new AuditLog(home, this.warn);
    this.details = new DetailsBudget(home);
  }

  readonly warn = (note: Note): void => this.options.onNote?.(note);

  /** Passes on what the embedder's own code threw, which would otherwise be lost in a result. */
  warnOfThrow(code: string, lead: string, error: unknown): void {
    this.warn({ level: "warning", code, message: `${lead} ${describeError(error)}`, detail: inspect(error) });
  }

  /** Calls one of the embedder's listeners. Whether it throws or rejects, that reaches only `onNote`. */
  notify(name: string, listener: () => unknown): void {
    const warn = (error: unknown): void => this.warnOfThrow("listener-failed", `${name} threw.`, error);
    try {
      const returned = listener();
      if (returned instanceof Promise) returned.catch(warn);
    } catch (error) {
      warn(error);
    }
  }

  /** Loads the OpenTelemetry SDK on first use. Calls go on without it if that fails. */
  tracer(): Promise<Tracer | undefined> {
    return (this.#tracer ??= import("../telemetry/tracer.ts")
      .then(({ createTracer }) => createTracer(this.warn))
      .catch((error: unknown) => {
        this.warnOfThrow("telemetry", "No spans will be sent.", error);
        return undefined;
      }));
  }

  async close(): Promise<void> {
    this.log.close();
    await Promise.all([this.questions.close(), this.#tracer?.then((tracer) => tracer?.close())]);
  }
}

export function countOfSlots(count: number): number {
  if (!(count >= 1)) throw new HostError("misuse", "maxConcurrentCalls must be 1 or more.");
  return Math.floor(count);
}
