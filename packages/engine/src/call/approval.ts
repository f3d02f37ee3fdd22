import { type ApprovalFacts, type Settlement, settle } from "@crystal-tools/policy";
import type { StoredGrant } from "@crystal-tools/store";
import type { StoredQuestion } from "@crystal-tools/store/internal";
import type { CallOptions, Operator, Verdict } from "../api/call.ts";
import { lifetimeOf } from "../questions/host-questions.ts";
import { askOperator, askReviewer, remember } from "./asking.ts";
import type { Cancellation } from "./cancellation.ts";
import { isDeferrable } from "./deferral.ts";
import { whyUnrunnable } from "./runnable.ts";
import {
  type Approved,
  type Attribution,
  CANCELLED,
  type Decided,
  deniedByRules,
  REVOKED,
  type Refused,
  refuse,
  type Unanswered,
} from "./stages.ts";
import { attributionOf, keptDenial, unreadable, usableYes } from "./stored-answers.ts";

/** A question that has been put to the operator. */
export interface Question {
  /** What a `session` or `persistent` answer would give: a grant for the files as they were when it was put. */
  readonly grant?: StoredGrant;
  /** When, in milliseconds since 1970. */
  readonly asked?: number;
}

/** What was found out about a call before it was decided this time. */
export interface Earlier {
  /** One that another host has put. */
  readonly question?: Question;
  /** The reviewer's, from before the call waited. */
  readonly verdict?: Verdict;
}

type Known = Partial<ApprovalFacts> & { readonly reason?: string; readonly yesTo?: StoredQuestion };

/** Gathers the facts that `settle` asks for, until one call is approved or refused. */
export class Approval {
  readonly kind = "decided";
  readonly call: Decided;
  verdict: Verdict | undefined;
  question: Question | undefined;

  constructor(call: Decided, { question, verdict }: Earlier) {
    this.call = call;
    this.question = question;
    this.verdict = verdict;
  }

  /** Once this has said yes, the question counts as put. */
  async needsOperator(cancellation: Cancellation): Promise<boolean> {
    const { call } = this;
    if (this.#settle({}).kind !== "unknown" || call.rules.approvers || keptDenial(call)) return false;
    if (await this.#whyUnrunnable(cancellation)) return false;
    if (this.#isMissing("verdict", {})) await this.#review(cancellation);
    if (!this.#isMissing("answer", { preapproved: false }) || !this.#isWorthPutting()) return false;
    this.question ??= await this.#newQuestion(cancellation);
    return true;
  }

  async obtain(cancellation: Cancellation, options: CallOptions): Promise<Approved | Refused | Unanswered> {
    const { call } = this;
    const { no, reason, via, operator: present = call.environment.caller.operator } = options;
    // Where a rule names approvers, nobody who is here can say yes.
    const [yes, operator] = call.rules.approvers ? [] : [options.yes, present];
    const kept = !no && call.ruling.decision !== "deny" && keptDenial(call);
    if (kept) return kept;

    let known: Known = no ? { answer: "deny", reason } : { yes };
    // Nobody is asked about a call that could not run, and no approval is used up on it.
    const unrunnable = this.#settle(known).kind === "unknown" && (await this.#whyUnrunnable(cancellation));
    if (unrunnable && !this.question) return unrunnable;
    // The front end may be holding a no, and nothing that has appeared since may get ahead of that.
    if (!no && this.question && options.operator) {
      const heard = await this.#ask(options.operator, via, cancellation);
      if (!call.rules.approvers || heard.answer === "deny") known = { ...known, ...heard };
    }

    for (;;) {
      if (cancellation.isCancelled && !no) return CANCELLED;
      const settlement = this.#settle(known);
      if (settlement.kind !== "unknown") return this.#conclude(settlement, known, via, operator !== undefined);
      if (settlement.fact === "verdict") await this.#review(cancellation);
      else if (settlement.fact === "answer") known = { ...known, ...(await this.#ask(operator, via, cancellation)) };
      else {
        const yesTo = this.#findYes();
        if (yesTo && "kind" in yesTo) return yesTo;
        known = { ...known, preapproved: yesTo !== undefined, yesTo };
      }
    }
  }

  /** Not if a stored yes will do, nor if the caller has too many questions open. `obtain` then says so. */
  #isWorthPutting(): boolean {
    const { call } = this;
    const { host, caller } = call.environment;
    try {
      if (isDeferrable(call) && usableYes(call)) return false;
      return !caller.credential || !host.questions.store.whyFull(caller.name, sizeOf(call));
    } catch {
      return false;
    }
  }

  /** The stored yes to this very call, if there is one. It is used up only as the tool starts. */
  #findYes(): StoredQuestion | Refused | undefined {
    const { call } = this;
    try {
      const question = isDeferrable(call) && usableYes(call);
      if (!question) return undefined;
      if (call.environment.caller.isRevoked()) return REVOKED;
      call.environment.host.questions.watch.check(question.id);
      return question;
    } catch (error) {
      return unreadable(error);
    }
  }

  #settle(known: Known): Settlement {
    return settle({ ...this.call.facts, verdict: this.verdict?.decision, ...known });
  }

  #isMissing(fact: "verdict" | "answer", known: Known): boolean {
    const settlement = this.#settle(known);
    return settlement.kind === "unknown" && settlement.fact === fact;
  }

  async #review(cancellation: Cancellation): Promise<void> {
    this.verdict ??= await askReviewer(this.call, cancellation);
  }

  async #ask(operator: Operator | undefined, via: CallOptions["via"], cancellation: Cancellation): Promise<Known> {
    const inTurn = async (asked: Operator): Promise<Known> => {
      // The question before this one may have been answered with a grant.
      const granted = this.#isGrantable() && (await this.call.disk.renewed(cancellation).grantState()) === "held";
      if (granted && !this.question) return { granted };
      this.question ??= await this.#newQuestion(cancellation);
      // A person who is shown a prompt can take their time. A client that is sent a form may never reply.
      const limitMs = via === "form" ? lifetimeOf(this.call.environment.snapshot.approvals) : undefined;
      const { answer, reason } = await askOperator(asked, this.call, cancellation, limitMs);
      const isKept = this.#isGrantable() && (answer === "session" || answer === "persistent");
      if (isKept) await remember(answer, this.question.grant, this.call);
      return { granted, answer, reason };
    };
    const answered =
      operator &&
      (await cancellation.queued(this.call.environment.caller.questions.acquire(undefined), () => inTurn(operator)));
    return answered ?? { answer: "none" };
  }

  async #newQuestion(cancellation: Cancellation): Promise<Question> {
    const asked = Date.now();
    if (!this.#isGrantable()) return { asked };
    const disk = this.call.disk.renewed(cancellation);
    return { asked, grant: await disk.currentGrant().catch(() => undefined) };
  }

  #isGrantable(): boolean {
    return this.call.ruling.scopes.includes("session");
  }

  #whyUnrunnable(cancellation: Cancellation): Promise<Refused | undefined> {
    return whyUnrunnable(this.call, this.call.disk.renewed(cancellation));
  }

  #conclude(
    { kind, by }: Exclude<Settlement, { kind: "unknown" }>,
    { reason, yesTo }: Known,
    via: CallOptions["via"] = "prompt",
    wasAsked: boolean,
  ): Approved | Refused | Unanswered {
    const { call } = this;
    if (by === "silence") return { kind: "unanswered", call, wasAsked };
    if (by === "preapproval") return { kind: "approved", call, yes: yesTo, ...attributionOf(yesTo as StoredQuestion) };
    const answeredBy = by === "answer" ? call.environment.caller.name : undefined;
    const attribution: Attribution =
      by === "answer" || by === "rule" || by === "yes"
        ? { decidedBy: "operator", via: by === "answer" ? via : by, answeredBy }
        : { decidedBy: by };

    if (kind === "allowed") return { kind: "approved", call, ...attribution };
    const deny = (text: string, why = ""): Refused => refuse("denied", `${text} ${why}`.trim(), attribution);
    if (by === "rule") return deniedByRules(call.rules);
    if (by === "answer") return deny("The operator denied this call.", reason);
    if (by === "reviewer") return deny("The reviewer denied this call.", this.verdict?.reason);
    return deny("Denied.", call.ruling.reason);
  }
}

/** What a call's question counts for against its caller's limit. */
export function sizeOf(call: Decided): number {
  return Buffer.byteLength(JSON.stringify(call.arguments));
}
