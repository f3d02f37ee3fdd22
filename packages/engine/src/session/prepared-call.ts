import { hashText } from "@crystal-tools/files";
import { HostError, questionText, type Ticket } from "@crystal-tools/store";
import { type Header, newId } from "@crystal-tools/store/internal";
import type {
  Answer,
  CallOptions,
  CallRequest,
  CallResult,
  Denial,
  Operator,
  PreparedCall,
  QuestionNotice,
} from "../api/call.ts";
import { sizeOf } from "../call/approval.ts";
import type { Call } from "../call/call.ts";
import type { ActiveCalls } from "../call/cancellation.ts";
import type { CallEnvironment } from "../call/environment.ts";
import { refusalResult } from "../call/result.ts";
import { lifetimeOf, noticeOf } from "../questions/host-questions.ts";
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
  readonly lifetimeMs: number;
  /** Its question, once it is held. */
  #notice: QuestionNotice | undefined;
  #isFinished = false;

  constructor(preparation: Preparation) {
    const { call, request, environment, active, signal: first } = preparation;
    const { prepared } = call;
    this.request = request;
    this.#preparation = preparation;
    this.lifetimeMs = lifetimeOf(environment.snapshot.approvals);
    this.face =
      prepared.kind === "refused"
        ? { kind: "refused", result: refusalResult(prepared, environment), finish: this.#finish }
        : {
            kind: "decided",
            decision: prepared.ruling.decision,
            reasons: prepared.reasons,
            rules: prepared.rules.ids,
            nearMisses: () => prepared.disk.nearMisses(prepared),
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

  open(): Partial<Header> {
    const { call, request, environment } = this.#preparation;
    const { caller, host } = environment;
    const decided = call.prepared.kind === "decided" ? call.prepared : undefined;
    const about = { tool: String(request.name).slice(0, 64), caller: caller.name };
    if (decided?.approval.question) {
      // It was put to the client, so the inbox has no card for it.
      this.#notice = noticeOf({ ...about, id: newId(), expires: Date.now() + this.lifetimeMs }, {});
      call.record.question = this.#notice.id;
      host.questions.announce({ type: "open", ...this.#notice });
    }
    return {
      ...about,
      credential: caller.credential?.hash,
      bytes: decided ? sizeOf(decided) : 0,
      unanswered: call.record.unanswered(decided, this.lifetimeMs),
    };
  }

  async abandon(why: "expire" | "withdraw"): Promise<void> {
    if (this.#isFinished) return;
    const { questions } = this.#preparation.environment.host;
    const notice = this.#takeNotice();
    if (notice && why === "expire") questions.store.recordExpiry(notice);
    if (notice) questions.announce({ type: why, ...notice });
    await this.#finish({ signal: AbortSignal.abort() });
  }

  release(): void {
    if (!this.#isFinished) this.#preparation.call.release();
    this.#isFinished = true;
    const notice = this.#takeNotice();
    const type = notice && Date.now() >= Date.parse(notice.expires) ? "expire" : "withdraw";
    if (notice) this.#preparation.environment.host.questions.announce({ type, ...notice });
  }

  #takeNotice(): QuestionNotice | undefined {
    const notice = this.#notice;
    this.#notice = undefined;
    return notice;
  }

  /** Gives the same options, whose answer `onQuestion` then hears. */
  #overheard(options: CallOptions): CallOptions {
    const { host, caller } = this.#preparation.environment;
    const notice = this.#takeNotice();
    if (!notice) return options;
    const announce = (given: Answer | Denial): Answer | Denial => {
      const reason = typeof given === "object" ? given.reason : undefined;
      const answer = typeof given === "object" || given === "deny" ? "deny" : "allow";
      host.questions.announce(
        given ? { type: "answer", ...notice, answer, by: caller.name, reason } : { type: "withdraw", ...notice },
      );
      return given;
    };
    const { no, reason, yes, operator } = options;
    if (operator && !no) return { ...options, operator: async (...asked) => announce(await operator(...asked)) };
    announce(no ? { answer: "deny", reason } : yes ? "once" : undefined);
    return options;
  }

  readonly #finish = async (options: CallOptions = {}): Promise<CallResult> => {
    if (this.#isFinished) throw new HostError("misuse", "A prepared call can be finished only once.");
    this.#isFinished = true;
    const { call, active, signal, resumed } = this.#preparation;
    const isAnotherQuestion = resumed && resumed.question !== this.ticket().question;
    const answering = isAnotherQuestion ? { ...options, yes: false, operator: onlyDenials(options.operator) } : options;
    return active.run(options.signal ?? signal, async (cancellation) => {
      await call.record.open();
      return call.finish(cancellation, this.#overheard(answering));
    });
  };
}

/** A yes to one question is none to another. A no holds for both. */
function onlyDenials(operator: Operator | undefined): Operator {
  return async (request, options) => {
    const answer = await operator?.(request, options);
    return answer === "deny" || typeof answer === "object" ? answer : undefined;
  };
}
