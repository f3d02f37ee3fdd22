import type { Note } from "@crystal-tools/contract/runner";
import { messageOf } from "@crystal-tools/files";
import { recoverInterrupted } from "./interrupted.ts";
import { Journal } from "./journal.ts";
import { callLogFile, LogFile } from "./log-file.ts";
import type { LoggedCall } from "./logged-call.ts";

const RECOVERY_MS = 60_000;

/** @internal */
export interface LogSettings {
  /** Deny a call whose start cannot be recorded. */
  readonly required?: boolean;
  /** How much history rotation keeps. 30 by default. */
  readonly keepMb?: number;
  /** Nothing younger is deleted, whatever `keepMb` says. */
  readonly keepDays?: number;
}

/** What is known of a call as it starts. @internal */
export type StartedCall = Omit<LoggedCall, "status" | "durationMs"> & { readonly id: string };

/**
 * One host's way into the audit trail. Nothing is buffered: once a method returns, its record outlasts the process.
 * Neither method throws, and of a run of failures `warn` hears the first.
 * @internal
 */
export class AuditLog {
  readonly #home: string;
  readonly #warn: (note: Note) => void;
  readonly #log: LogFile;
  readonly #journal: Journal;
  /** Another host may die, or fail to recover a dead one's calls, long after this one started. */
  #nextRecovery = 0;
  readonly #failing = new Set<"start" | "end">();

  constructor(home: string, warn: (note: Note) => void) {
    this.#home = home;
    this.#warn = warn;
    this.#log = new LogFile(callLogFile(home));
    this.#journal = new Journal(home);
  }

  /** Call it just before the tool begins. If it gives a text, the call must be denied with it. */
  start(call: StartedCall, { required = false }: LogSettings = {}): string | undefined {
    const failure = this.#attempt("start", () => {
      if (required) this.#log.check();
      this.#journal.add(call.id, lineOf({ ...call, status: "failure", durationMs: 0, interrupted: true }));
    });
    if (failure === undefined || !required) return undefined;
    return `The operator requires a record of every call, and this one cannot be recorded (${failure}).`;
  }

  /** Call it once for every call, whether it started or not. */
  end(call: LoggedCall & { readonly id: string }, { required = false, keepMb = 30, keepDays }: LogSettings = {}): void {
    const failure = this.#attempt("end", () => this.#log.append(lineOf(call), keepMb * 2 ** 20, keepDays));
    // The start is then the only trace that the call ran.
    if (failure !== undefined && required) return;
    try {
      this.#journal.remove(call.id);
    } catch {
      // A start whose end is in the log is never taken for an interrupted call.
    }
  }

  close(): void {
    this.#log.close();
    this.#journal.close();
  }

  /** Gives the reason if the step failed. */
  #attempt(step: "start" | "end", write: () => void): string | undefined {
    try {
      const now = performance.now();
      if (now >= this.#nextRecovery && recoverInterrupted(this.#home)) this.#nextRecovery = now + RECOVERY_MS;
      write();
      this.#failing.delete(step);
      return undefined;
    } catch (error) {
      const reason = messageOf(error);
      const isFirst = this.#failing.size === 0;
      this.#failing.add(step);
      const message = `The call log cannot be written, so calls go unrecorded (${reason}).`;
      if (isFirst) this.#warn({ level: "warning", code: "log-unwritable", message, file: callLogFile(this.#home) });
      return reason;
    }
  }
}

const MAX_NAME = 200;

/** A caller chooses these, and could fill the log with one call and so push the others out. */
function lineOf(call: LoggedCall): string {
  const { callId = "", client = "" } = call;
  if (callId.length <= MAX_NAME && client.length <= MAX_NAME) return JSON.stringify(call);
  return JSON.stringify({ ...call, callId: call.callId?.slice(0, MAX_NAME), client: call.client?.slice(0, MAX_NAME) });
}
