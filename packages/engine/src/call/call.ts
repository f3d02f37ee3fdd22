import { messageOf } from "@crystal-tools/files";
import type { CallOptions, CallResult } from "../api/call.ts";
import { Approval, type Earlier } from "./approval.ts";
import type { Cancellation } from "./cancellation.ts";
import { Deferral } from "./deferral.ts";
import { execute } from "./execute.ts";
import { OUTDATED, prepare } from "./prepare.ts";
import type { CallRecord } from "./record.ts";
import { executedResult, refusalResult } from "./result.ts";
import { type Approved, CANCELLED, type Decided, type Refused, refuse } from "./stages.ts";
import { YES_GONE } from "./stored-answers.ts";

const RELOADED = refuse("cancelled", "The tools were reloaded while this call waited. Make it again.");

/** The one call path, which every front end takes: prepare, approve, execute, record. */
export async function callTool(
  record: CallRecord,
  cancellation: Cancellation,
  options: CallOptions,
): Promise<CallResult> {
  await record.open();
  const call = await Call.prepare(record, cancellation);
  return call.finish(cancellation, options);
}

/** A call between its preparation and its result. It keeps its set open across a reload. */
export class Call {
  readonly record: CallRecord;
  readonly prepared: Approval | Refused;
  /** Lets go of a call that will not be finished. */
  readonly release: () => void;

  static async prepare(record: CallRecord, cancellation: Cancellation, earlier: Earlier = {}): Promise<Call> {
    const { request, environment } = record;
    const letGo = environment.snapshot.tools.get(request.name)?.set?.lifetime.hold();
    try {
      let prepared = await prepare(request, environment, cancellation);
      if (prepared === OUTDATED) {
        const failure = await Promise.try(environment.reload).then(() => undefined, messageOf);
        record.environment = environment.renewed();
        const isReloaded = record.environment.snapshot !== environment.snapshot;
        if (isReloaded) return await Call.prepare(record, cancellation, earlier);
        if (failure) prepared = { ...OUTDATED, text: `${OUTDATED.text} They cannot be loaded again: ${failure}` };
      }
      return new Call(record, prepared.kind === "refused" ? prepared : new Approval(prepared, earlier));
    } finally {
      letGo?.();
    }
  }

  private constructor(record: CallRecord, prepared: Approval | Refused) {
    this.record = record;
    this.prepared = prepared;
    const set = prepared.kind === "decided" ? prepared.call.loaded.set : undefined;
    this.release = set?.lifetime.reserve() ?? ((): void => {});
  }

  /** `deferral` is that of a call which has waited before. */
  async finish(
    cancellation: Cancellation,
    options: CallOptions,
    deferral: Deferral = new Deferral(this.record),
  ): Promise<CallResult> {
    const { prepared, record } = this;
    if (prepared.kind === "refused") return this.#refuse(undefined, prepared);
    const { call } = prepared;
    const letGo = call.loaded.set?.lifetime.hold();
    this.release();
    try {
      if (call.loaded.set?.lifetime.isClosed) {
        return this.#refuse(call, cancellation.isCancelled ? CANCELLED : RELOADED);
      }
      const answer = await prepared.obtain(cancellation, options);
      const asked = prepared.question?.asked;
      if (asked !== undefined) record.waitedMs += Math.max(0, Date.now() - asked);

      const settled = answer.kind === "unanswered" ? await deferral.ask(answer, cancellation, options) : answer;
      if (settled?.kind === "refused") return this.#refuse(call, settled);
      const result = settled && (await this.#run(settled, cancellation, options));
      if (result) return result;

      // Its stored question has ended. It starts again with the tools, rules and paths as they are now, and finds any
      // yes as a repeat of the call would.
      record.environment = record.environment.renewed();
      const again = await Call.prepare(record, cancellation, { verdict: prepared.verdict });
      return await again.finish(cancellation, options, deferral);
    } finally {
      letGo?.();
    }
  }

  /** Gives nothing if the stored yes that approved the call has gone. */
  async #run(approved: Approved, cancellation: Cancellation, options: CallOptions): Promise<CallResult | undefined> {
    const outcome = await execute(approved, this.record, cancellation, options);
    if (outcome === YES_GONE) return undefined;
    if (outcome.kind === "refused") return this.#refuse(approved.call, outcome);
    const result = await executedResult(outcome, approved.call);
    return this.record.close(approved.call, approved, result, outcome.value?.exitCode);
  }

  #refuse(call: Decided | undefined, refusal: Refused): CallResult {
    return this.record.close(call, refusal, refusalResult(refusal, this.record.environment));
  }
}
