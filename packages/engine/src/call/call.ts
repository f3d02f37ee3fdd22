import type { CallOptions, CallResult } from "../api/call.ts";
import { Approval, type Question } from "./approval.ts";
import type { Cancellation } from "./cancellation.ts";
import type { CallEnvironment } from "./environment.ts";
import { execute } from "./execute.ts";
import { prepare } from "./prepare.ts";
import { CallRecord, type Ending } from "./record.ts";
import { executedResult, refusalResult } from "./result.ts";
import { CANCELLED, type Decided, type IdentifiedRequest, type Refused, refuse } from "./stages.ts";

const RELOADED = refuse("cancelled", "The tools were reloaded while this call waited. Make it again.");

/** The one call path, which every front end takes: prepare, approve, execute, record. */
export async function callTool(
  request: IdentifiedRequest,
  environment: CallEnvironment,
  cancellation: Cancellation,
  options: CallOptions,
): Promise<CallResult> {
  const record = new CallRecord(request, environment);
  record.open();
  const call = await Call.prepare(request, environment, cancellation, { record });
  return call.finish(cancellation, options);
}

/** A call between its preparation and its result. It keeps its set open across a reload. */
export class Call {
  readonly prepared: (Decided & { readonly approval: Approval }) | Refused;
  readonly record: CallRecord;
  /** Lets go of a call that will not be finished. */
  readonly release: () => void;
  readonly #environment: CallEnvironment;

  static async prepare(
    request: IdentifiedRequest,
    environment: CallEnvironment,
    cancellation: Cancellation,
    { record = new CallRecord(request, environment), question }: { record?: CallRecord; question?: Question } = {},
  ): Promise<Call> {
    const lifetime = environment.snapshot.tools.get(request.name)?.set?.lifetime;
    const letGo = lifetime?.hold();
    try {
      return new Call(await prepare(request, environment, cancellation), environment, record, question);
    } finally {
      letGo?.();
    }
  }

  private constructor(
    prepared: Decided | Refused,
    environment: CallEnvironment,
    record: CallRecord,
    question?: Question,
  ) {
    const decided = prepared.kind === "decided" ? prepared : undefined;
    this.prepared =
      prepared.kind === "refused" ? prepared : { ...prepared, approval: new Approval(prepared, environment, question) };
    this.record = record;
    this.release = decided?.loaded.set?.lifetime.reserve() ?? ((): void => {});
    this.#environment = environment;
  }

  async finish(cancellation: Cancellation, options: CallOptions): Promise<CallResult> {
    const { prepared, record } = this;
    if (prepared.kind === "refused") return record.close(undefined, this.#refused(prepared));
    const letGo = prepared.loaded.set?.lifetime.hold();
    this.release();
    try {
      return record.close(prepared, await this.#run(prepared, prepared.approval, cancellation, options));
    } finally {
      letGo?.();
    }
  }

  async #run(call: Decided, approval: Approval, cancellation: Cancellation, options: CallOptions): Promise<Ending> {
    if (call.loaded.set?.lifetime.isClosed) return this.#refused(cancellation.isCancelled ? CANCELLED : RELOADED);
    const settled = await approval.obtain(cancellation, options);
    if (settled.kind === "refused") return this.#refused(settled);

    const outcome = await execute(settled, this.#environment, cancellation, { ...options, record: this.record });
    if (outcome.kind === "refused") return this.#refused(outcome);
    const result = await executedResult(outcome, call.loaded, this.#environment);
    return { result, settled, exitCode: outcome.value?.exitCode };
  }

  #refused(settled: Refused): Ending {
    return { result: refusalResult(settled, this.#environment), settled };
  }
}
