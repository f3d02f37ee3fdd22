import { messageOf } from "@crystal-tools/files";
import type { CallOptions, CallResult } from "../api/call.ts";
import { Approval, type Earlier } from "./approval.ts";
import type { Cancellation } from "./cancellation.ts";
import { Deferral } from "./deferral.ts";
import type { CallEnvironment } from "./environment.ts";
import { execute } from "./execute.ts";
import { OUTDATED, prepare } from "./prepare.ts";
import { CallRecord, type Ending } from "./record.ts";
import { executedResult, refusalResult } from "./result.ts";
import { type Approved, CANCELLED, type Decided, type IdentifiedRequest, type Refused, refuse } from "./stages.ts";
import { YES_GONE } from "./stored-answers.ts";

const RELOADED = refuse("cancelled", "The tools were reloaded while this call waited. Make it again.");

/** The one call path, which every front end takes: prepare, approve, execute, record. */
export async function callTool(
  request: IdentifiedRequest,
  environment: CallEnvironment,
  cancellation: Cancellation,
  options: CallOptions,
): Promise<CallResult> {
  const record = new CallRecord(request, environment, options);
  await record.open();
  const call = await Call.prepare(request, environment, cancellation, { record });
  return call.finish(cancellation, options);
}

/** What a call keeps when it is prepared again. */
interface Carried extends Earlier {
  readonly record: CallRecord;
  readonly deferral?: Deferral;
}

/** A call between its preparation and its result. It keeps its set open across a reload. */
export class Call {
  readonly prepared: (Decided & { readonly approval: Approval }) | Refused;
  readonly record: CallRecord;
  /** Lets go of a call that will not be finished. */
  readonly release: () => void;
  readonly #request: IdentifiedRequest;
  readonly #environment: CallEnvironment;
  readonly #deferral: Deferral;

  static async prepare(
    request: IdentifiedRequest,
    environment: CallEnvironment,
    cancellation: Cancellation,
    carried: Carried,
  ): Promise<Call> {
    const lifetime = environment.snapshot.tools.get(request.name)?.set?.lifetime;
    const letGo = lifetime?.hold();
    carried.record.moveTo(environment);
    try {
      let prepared = await prepare(request, environment, cancellation);
      if (prepared === OUTDATED) {
        const failure = await Promise.try(environment.reload).then(() => undefined, messageOf);
        const now = environment.renewed();
        if (now.snapshot !== environment.snapshot) return await Call.prepare(request, now, cancellation, carried);
        if (failure) prepared = { ...OUTDATED, text: `${OUTDATED.text} They cannot be loaded again: ${failure}` };
      }
      return new Call(prepared, request, environment, carried);
    } finally {
      letGo?.();
    }
  }

  private constructor(
    prepared: Decided | Refused,
    request: IdentifiedRequest,
    environment: CallEnvironment,
    carried: Carried,
  ) {
    const decided = prepared.kind === "decided" ? prepared : undefined;
    this.prepared =
      prepared.kind === "refused" ? prepared : { ...prepared, approval: new Approval(prepared, environment, carried) };
    this.record = carried.record;
    this.#request = request;
    this.#deferral = carried.deferral ?? new Deferral(carried.record);
    this.release = decided?.loaded.set?.lifetime.reserve() ?? ((): void => {});
    this.#environment = environment;
  }

  async finish(cancellation: Cancellation, options: CallOptions): Promise<CallResult> {
    const { prepared, record } = this;
    if (prepared.kind === "refused") return record.close(undefined, this.#refused(prepared));
    const letGo = prepared.loaded.set?.lifetime.hold();
    this.release();
    try {
      const settled = await this.#approve(prepared, prepared.approval, cancellation, options);
      if (!settled) return await this.#decideAgain(prepared.approval, cancellation, options);
      if (settled.kind === "refused") return record.close(prepared, this.#refused(settled));
      const ending = await this.#run(settled, cancellation, options);
      if (ending.settled === YES_GONE) return await this.#decideAgain(prepared.approval, cancellation, options);
      if (record.spentYes) this.#environment.host.questions.ended(record.spentYes, ending.result.status);
      return record.close(prepared, ending);
    } finally {
      letGo?.();
    }
  }

  /** Gives nothing if the call's stored question has had its end. */
  async #approve(
    call: Decided,
    approval: Approval,
    cancellation: Cancellation,
    options: CallOptions,
  ): Promise<Approved | Refused | undefined> {
    if (call.loaded.set?.lifetime.isClosed) return cancellation.isCancelled ? CANCELLED : RELOADED;
    const settled = await approval.obtain(cancellation, options);
    const asked = approval.question?.asked;
    if (asked !== undefined) this.record.waitedMs += Math.max(0, Date.now() - asked);
    return settled.kind === "unanswered"
      ? this.#deferral.ask(settled, this.#environment, cancellation, options)
      : settled;
  }

  /** From the start, with the tools, rules and paths as they are now. It finds the yes as a repeat of the call would. */
  async #decideAgain({ verdict }: Approval, cancellation: Cancellation, options: CallOptions): Promise<CallResult> {
    const carried = { record: this.record, deferral: this.#deferral, verdict };
    const again = await Call.prepare(this.#request, this.#environment.renewed(), cancellation, carried);
    return again.finish(cancellation, options);
  }

  async #run(settled: Approved, cancellation: Cancellation, options: CallOptions): Promise<Ending> {
    const outcome = await execute(settled, this.#environment, cancellation, { ...options, record: this.record });
    if (outcome.kind === "refused") return this.#refused(outcome);
    const result = await executedResult(outcome, settled.call.loaded, this.#environment);
    return { result, settled, exitCode: outcome.value?.exitCode };
  }

  #refused(settled: Refused): Ending {
    return { result: refusalResult(settled, this.#environment), settled };
  }
}
