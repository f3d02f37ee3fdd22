import type { Note } from "@crystal-tools/contract/runner";
import { Grants, HostError, PendingCalls } from "@crystal-tools/store";
import { CallLog } from "@crystal-tools/store/log";
import type { Operator, Reviewer } from "../api/call.ts";
import type { HostOptions } from "../api/host.ts";
import { Flights } from "./flight.ts";
import { RateLimits } from "./rate-limits.ts";
import { Turns } from "./turns.ts";

const DEFAULT_CONCURRENCY = 64;

/** What the calls of one host share, and what outlives its reloads. */
export class Services {
  readonly images: boolean;
  readonly operator: Operator | undefined;
  readonly reviewer: Reviewer | undefined;
  readonly warn: (note: Note) => void;
  readonly grants: Grants;
  readonly pending: PendingCalls<import("../api/call.ts").ApprovalRequest> | undefined;
  readonly log: CallLog;
  readonly slots: Turns;
  readonly prompts: Turns = new Turns(1);
  readonly rates: RateLimits = new RateLimits();
  readonly flights: Flights = new Flights();
  #sessionId: string | undefined;
  #calls = 0;

  constructor(home: string, options: Omit<HostOptions, "workspace" | "runners">) {
    const { maxConcurrentCalls = DEFAULT_CONCURRENCY } = options;
    if (!(maxConcurrentCalls >= 1)) throw new HostError("misuse", "maxConcurrentCalls must be 1 or more.");
    this.images = options.images ?? true;
    this.operator = options.operator;
    this.reviewer = options.reviewer;
    this.warn = (note) => options.onNote?.(note);
    this.grants = new Grants(home);
    this.pending = options.deferApprovals
      ? new PendingCalls<import("../api/call.ts").ApprovalRequest>(home)
      : undefined;
    this.log = new CallLog(home, this.warn);
    this.slots = new Turns(Math.floor(maxConcurrentCalls));
  }

  get sessionId(): string {
    return (this.#sessionId ??= crypto.randomUUID());
  }

  nextCallId(): string {
    return `${this.sessionId}-${++this.#calls}`;
  }

  async close(): Promise<void> {
    await this.flights.close();
    this.pending?.close();
    this.log.flush();
  }
}
