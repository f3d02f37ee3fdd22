import { hashText } from "@crystal-tools/files";
import { HostError, questionText, type Ticket } from "@crystal-tools/store";
import type { CallOptions, CallRequest, CallResult, Operator, PreparedCall } from "../api/call.ts";
import type { Call } from "../call/call.ts";
import type { ActiveCalls } from "../call/cancellation.ts";
import type { CallEnvironment } from "../call/environment.ts";
import { refusalResult } from "../call/result.ts";
import type { Holdable } from "./held-calls.ts";

export interface Preparation {
  readonly call: Call;
  readonly request: CallRequest;
  readonly environment: CallEnvironment;
  readonly active: ActiveCalls;
  readonly signal: AbortSignal | undefined;
  /** For a call that was prepared again to take the answer to an earlier question. */
  readonly resumed?: Ticket;
}

/** A call that a front end has prepared. `face` is what the front end holds of it. */
export class OpenCall implements Holdable {
  face: PreparedCall;
  readonly request: CallRequest;
  readonly #preparation: Preparation;
  #isFinished = false;

  constructor(preparation: Preparation) {
    const { call, request, environment, active, signal: first } = preparation;
    const { prepared } = call;
    this.request = request;
    this.#preparation = preparation;
    this.face =
      prepared.kind === "refused"
        ? { kind: "refused", result: refusalResult(prepared, environment), finish: this.#finish }
        : {
            kind: "decided",
            decision: prepared.ruling.decision,
            reasons: prepared.reasons,
            rules: prepared.rules.ids,
            request: prepared.request,
            needsOperator: ({ signal = first } = {}) =>
              active.run(signal, (cancellation) => prepared.approval.needsOperator(cancellation)),
            finish: this.#finish,
          };
  }

  ticket(): Ticket {
    const { prepared } = this.#preparation.call;
    if (prepared.kind === "refused") return { question: "" };
    return { question: hashText(questionText(prepared.request)), grant: prepared.approval.question?.grant };
  }

  async abandon(): Promise<void> {
    if (!this.#isFinished) await this.#finish({ signal: AbortSignal.abort() });
  }

  release(): void {
    if (!this.#isFinished) this.#preparation.call.release();
    this.#isFinished = true;
  }

  readonly #finish = async (options: CallOptions = {}): Promise<CallResult> => {
    if (this.#isFinished) throw new HostError("misuse", "A prepared call can be finished only once.");
    this.#isFinished = true;
    const { call, active, signal, resumed } = this.#preparation;
    const isAnotherQuestion = resumed && resumed.question !== this.ticket().question;
    const answering = isAnotherQuestion ? { ...options, yes: false, operator: onlyDenials(options.operator) } : options;
    call.record.open();
    return active.run(options.signal ?? signal, (cancellation) => call.finish(cancellation, answering));
  };
}

/** A yes to one question is none to another. A no holds for both. */
function onlyDenials(operator: Operator | undefined): Operator {
  return async (request, options) => {
    const answer = await operator?.(request, options);
    return answer === "deny" || typeof answer === "object" ? answer : undefined;
  };
}
