import { type ApprovalFacts, type Settlement, settle } from "@crystal-tools/policy";
import type { StoredGrant } from "@crystal-tools/store";
import type { StoredQuestion } from "@crystal-tools/store/internal";
import type { CallOptions, Operator, Verdict } from "../api/call.ts";
import { lifetimeOf } from "../questions/host-questions.ts";
import { askOperator, askReviewer, remember } from "./asking.ts";
import type { Cancellation } from "./cancellation.ts";
import { isDeferrable } from "./deferral.ts";
import type { CallEnvironment } from "./environment.ts";
import { whyUnrunnable } from "./runnable.ts";
import {
  type Approved,
  type Attribution,
  CANCELLED,
  type Decided,
  deniedByRules,
  type Refused,
  refuse,
  type Unanswered,
} from "./stages.ts";
import { attributionOf, keptDenial, REVOKED, unreadable, usableYes } from "./stored-answers.ts";

/** A question that has been put to the operator. */
export interface Question {
  /** What a `session` or `persistent` answer would give: a grant for the files as they were when it was put. */
  readonly grant?: StoredGrant;
  /** When, in milliseconds since 1970. */
  readonly asked?: number;
}

/** What was found out about a call before it was decided this time. */
export interface Earlier {
  readonly question?: Question;
  readonly verdict?: Verdict;
}

type Known = Partial<ApprovalFacts> & { readonly reason?: string; readonly yesTo?: StoredQuestion };

/** Gathers the facts that `settle` asks for, until one call is approved or refused. */
export class Approval {
  readonly #call: Decided;
  readonly #environment: CallEnvironment;
  #verdict: Verdict | undefined;
  #question: Question | undefined;

  /** `question` is one that another host has already put. `verdict` is the reviewer's, from before the call waited. */
  constructor(call: Decided, environment: CallEnvironment, { question, verdict }: Earlier = {}) {
    this.#call = call;
    this.#environment = environment;
    this.#question = question;
    this.#verdict = verdict;
  }

  get verdict(): Verdict | undefined {
    return this.#verdict;
  }

  get question(): Question | undefined {
    return this.#question;
  }

  /** Once this has said yes, the question counts as put. */
  async needsOperator(cancellation: Cancellation): Promise<boolean> {
    const [call, environment] = [this.#call, this.#environment];
    if (this.#settle({}).kind !== "unknown" || call.rules.approvers || keptDenial(call, environment)) return false;
    if (await this.#whyUnrunnable(cancellation)) return false;
    if (this.#isMissing("verdict", {})) await this.#review(cancellation);
    if (!this.#isMissing("answer", { preapproved: false }) || !this.#isWorthPutting()) return false;
    this.#question ??= await this.#newQuestion(cancellation);
    return true;
  }

  async obtain(cancellation: Cancellation, options: CallOptions): Promise<Approved | Refused | Unanswered> {
    const [call, environment] = [this.#call, this.#environment];
    const { no, reason, via } = options;
    // Where a rule names approvers, nobody who is here can say yes.
    const { yes, operator = call.rules.approvers ? undefined : environment.caller.operator } = call.rules.approvers
      ? {}
      : options;
    const kept = !no && call.ruling.decision !== "deny" && keptDenial(call, environment);
    if (kept) return kept;

    let known: Known = no ? { answer: "deny", reason } : { yes };
    // Nobody is asked about a call that could not run, and no approval is used up on it.
    const unrunnable = this.#settle(known).kind === "unknown" && (await this.#whyUnrunnable(cancellation));
    if (unrunnable && !this.#question) return unrunnable;
    // The front end may be holding a no, and nothing that has appeared since may get ahead of that.
    if (!no && this.#question && options.operator) {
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
    const [call, environment] = [this.#call, this.#environment];
    const { host, caller } = environment;
    try {
      if (isDeferrable(call, environment) && usableYes(call, environment)) return false;
      return !caller.credential || !host.questions.store.whyFull(caller.name, sizeOf(call));
    } catch {
      return false;
    }
  }

  /** The stored yes to this very call, if there is one. It is used up only as the tool starts. */
  #findYes(): StoredQuestion | Refused | undefined {
    const [call, environment] = [this.#call, this.#environment];
    try {
      const question = isDeferrable(call, environment) && usableYes(call, environment);
      if (!question) return undefined;
      if (environment.caller.credential?.isValid() === false) return REVOKED;
      environment.host.questions.watch.check(question.id);
      return question;
    } catch (error) {
      return unreadable(error);
    }
  }

  #settle(known: Known): Settlement {
    return settle({ ...this.#call.facts, verdict: this.#verdict?.decision, ...known });
  }

  #isMissing(fact: "verdict" | "answer", known: Known): boolean {
    const settlement = this.#settle(known);
    return settlement.kind === "unknown" && settlement.fact === fact;
  }

  async #review(cancellation: Cancellation): Promise<void> {
    this.#verdict ??= await askReviewer(this.#call, this.#environment, cancellation);
  }

  async #ask(operator: Operator | undefined, via: CallOptions["via"], cancellation: Cancellation): Promise<Known> {
    const inTurn = async (asked: Operator): Promise<Known> => {
      // The question before this one may have been answered with a grant.
      const granted = this.#isGrantable() && (await this.#call.disk.renewed(cancellation).grantState()) === "held";
      if (granted && !this.#question) return { granted };
      this.#question ??= await this.#newQuestion(cancellation);
      // A person who is shown a prompt can take their time. A client that is sent a form may never reply.
      const limitMs = via === "form" ? lifetimeOf(this.#environment.snapshot.approvals) : undefined;
      const { answer, reason } = await askOperator(asked, this.#call, this.#environment, cancellation, limitMs);
      const isKept = this.#isGrantable() && (answer === "session" || answer === "persistent");
      if (isKept) await remember(answer, this.#question.grant, this.#call, this.#environment);
      return { granted, answer, reason };
    };
    const answered =
      operator &&
      (await cancellation.queued(this.#environment.caller.questions.acquire(undefined), () => inTurn(operator)));
    return answered ?? { answer: "none" };
  }

  async #newQuestion(cancellation: Cancellation): Promise<Question> {
    return {
      asked: Date.now(),
      grant: this.#isGrantable()
        ? await this.#call.disk
            .renewed(cancellation)
            .currentGrant()
            .catch(() => undefined)
        : undefined,
    };
  }

  #isGrantable(): boolean {
    return this.#call.ruling.scopes.includes("session");
  }

  #whyUnrunnable(cancellation: Cancellation): Promise<Refused | undefined> {
    return whyUnrunnable(this.#call, this.#call.disk.renewed(cancellation), this.#environment);
  }

  #conclude(
    { kind, by }: Exclude<Settlement, { kind: "unknown" }>,
    { reason, yesTo }: Known,
    via: CallOptions["via"] = "prompt",
    wasAsked: boolean,
  ): Approved | Refused | Unanswered {
    const call = this.#call;
    if (by === "silence") return { kind: "unanswered", call, wasAsked };
    if (by === "preapproval") return { kind: "approved", call, yes: yesTo, ...attributionOf(yesTo as StoredQuestion) };
    const ways = { rule: "rule", yes: "yes", answer: via } as const;
    const answeredBy = by === "answer" ? this.#environment.caller.name : undefined;
    const attribution: Attribution = isKeyOf(ways, by)
      ? { decidedBy: "operator", via: ways[by], answeredBy }
      : { decidedBy: by };

    if (kind === "allowed") return { kind: "approved", call, ...attribution };
    const deny = (text: string, why = ""): Refused => refuse("denied", `${text} ${why}`.trim(), attribution);
    if (by === "rule") return deniedByRules(call.rules);
    if (by === "answer") return deny("The operator denied this call.", reason);
    if (by === "reviewer") return deny("The reviewer denied this call.", this.#verdict?.reason);
    return deny("Denied.", call.ruling.reason);
  }
}

/** What a call's question counts for against its caller's limit. */
export function sizeOf(call: Decided): number {
  return Buffer.byteLength(JSON.stringify(call.arguments));
}

function isKeyOf<Table extends object>(table: Table, key: PropertyKey): key is keyof Table {
  return key in table;
}
