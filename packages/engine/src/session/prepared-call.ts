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
import { refusalResult } from "../call/result.ts";
import { endOf, lifetimeOf, noticeOf } from "../questions/host-questions.ts";

/** A call that a front end has prepared. `handle` is what the front end holds of it. */
export class OpenCall {
  handle: PreparedCall;
  readonly request: CallRequest;
  readonly lifetimeMs: number;
  readonly #call: Call;
  readonly #active: ActiveCalls;
  readonly #signal: AbortSignal | undefined;
  readonly #resumed: Ticket | undefined;
  /** Its question, once it is held. */
  #notice: QuestionNotice | undefined;
  #isFinished = false;

  /** `resumed` is for a call that was prepared again to take the answer to an earlier question. */
  constructor(call: Call, active: ActiveCalls, signal: AbortSignal | undefined, resumed?: Ticket) {
    const { prepared, record } = call;
    this.request = record.request;
    this.lifetimeMs = lifetimeOf(record.environment.snapshot.approvals);
    this.#call = call;
    this.#active = active;
    this.#signal = signal;
    this.#resumed = resumed;
    if (prepared.kind === "refused") {
      this.handle = { kind: "refused", result: refusalResult(prepared, record.environment), finish: this.#finish };
      return;
    }
    const { ruling, reasons, rules, disk, request } = prepared.call;
    this.handle = {
      kind: "decided",
      decision: ruling.decision,
      reasons,
      rules: rules.ids,
      nearMisses: () => disk.nearMisses(prepared.call),
      request,
      needsOperator: (options) =>
        active.run(options?.signal ?? signal, (cancellation) => prepared.needsOperator(cancellation)),
      finish: this.#finish,
    };
  }

  /** What another host would need to act on the answer. */
  ticket(): Ticket {
    const { prepared } = this.#call;
    if (prepared.kind === "refused") return { question: "" };
    return { question: hashText(questionText(prepared.call.request)), grant: prepared.question?.grant };
  }

  /** Announces its question, and gives what the store keeps of it besides the ticket. */
  open(): Partial<Header> {
    const { prepared, record } = this.#call;
    const { caller, host } = record.environment;
    const approval = prepared.kind === "decided" ? prepared : undefined;
    const about = { tool: record.identity.tool, caller: caller.name };
    if (approval?.question) {
      // It was put to the client, so the inbox has no card for it.
      this.#notice = noticeOf({ ...about, id: newId(), expires: Date.now() + this.lifetimeMs }, {});
      record.question = this.#notice.id;
      host.questions.announce({ type: "open", ...this.#notice });
    }
    return {
      ...about,
      credential: caller.credential,
      bytes: approval ? sizeOf(approval.call) : 0,
      unanswered: record.unanswered(approval?.call, this.lifetimeMs),
    };
  }

  /** Logs it as cancelled. */
  async abandon(why: "expire" | "withdraw"): Promise<void> {
    if (this.#isFinished) return;
    const { questions } = this.#call.record.environment.host;
    const notice = this.#takeNotice();
    if (notice && why === "expire") questions.store.recordExpiry(notice);
    if (notice) questions.announce({ type: why, ...notice });
    await this.#finish({ signal: AbortSignal.abort() });
  }

  /** Forgets it, because it is another's to finish now. */
  release(): void {
    if (!this.#isFinished) this.#call.release();
    this.#isFinished = true;
    const notice = this.#takeNotice();
    if (notice) this.#call.record.environment.host.questions.announce(endOf(notice));
  }

  #takeNotice(): QuestionNotice | undefined {
    const notice = this.#notice;
    this.#notice = undefined;
    return notice;
  }

  /** Gives the same options, and sees that `onQuestion` hears the answer in them. */
  #announcingAnswer(options: CallOptions): CallOptions {
    const { host, caller } = this.#call.record.environment;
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
    const isAnotherQuestion = this.#resumed && this.#resumed.question !== this.ticket().question;
    const answering = isAnotherQuestion ? { ...options, yes: false, operator: onlyDenials(options.operator) } : options;
    return this.#active.run(options.signal ?? this.#signal, async (cancellation) => {
      await this.#call.record.open();
      return this.#call.finish(cancellation, this.#announcingAnswer(answering));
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
