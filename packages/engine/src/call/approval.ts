import { type ApprovalFacts, type Settlement, settle } from "@crystal-tools/policy";
import type { StoredGrant } from "@crystal-tools/store";
import type { CallOptions, Operator, Verdict } from "../api/call.ts";
import { askOperator, askReviewer, remember, unanswered } from "./asking.ts";
import type { Cancellation } from "./cancellation.ts";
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
} from "./stages.ts";

/** A question that has been put to the operator. */
export interface Question {
  /** What a `session` or `persistent` answer would give: a grant for the files as they were when it was put. */
  readonly grant?: StoredGrant;
}

type Known = Partial<ApprovalFacts> & { readonly reason?: string };

/** Gathers the facts that `settle` asks for, until one call is approved or refused. */
export class Approval {
  readonly #call: Decided;
  readonly #environment: CallEnvironment;
  #verdict: Verdict | undefined;
  #question: Question | undefined;

  /** `question` is one that another host has already put. */
  constructor(call: Decided, environment: CallEnvironment, question?: Question) {
    this.#call = call;
    this.#environment = environment;
    this.#question = question;
  }

  get question(): Question | undefined {
    return this.#question;
  }

  /** Once this has said yes, the question counts as put. */
  async needsOperator(cancellation: Cancellation): Promise<boolean> {
    if (this.#settle({}).kind !== "unknown" || (await this.#whyUnrunnable(cancellation))) return false;
    if (this.#isMissing("verdict", {})) await this.#review(cancellation);
    if (!this.#isMissing("answer", { preapproved: false })) return false;
    if (this.#environment.host.pending?.isAllowed(this.#call.request)) return false;
    this.#question ??= await this.#newQuestion(cancellation);
    return true;
  }

  async obtain(cancellation: Cancellation, options: CallOptions): Promise<Approved | Refused> {
    const { host, caller } = this.#environment;
    const { no, reason, yes, operator = caller.operator } = options;
    let known: Known = no ? { answer: "deny", reason } : { yes };
    // Nobody is asked about a call that could not run, and no approval is used up on it.
    const unrunnable = this.#settle(known).kind === "unknown" && (await this.#whyUnrunnable(cancellation));
    if (unrunnable && !this.#question) return unrunnable;
    // The front end may be holding a no, and nothing that has appeared since may get ahead of that.
    if (!no && this.#question && options.operator) known = { ...known, ...(await this.#ask(operator, cancellation)) };

    for (;;) {
      if (cancellation.isCancelled && !no) return CANCELLED;
      const settlement = this.#settle(known);
      if (settlement.kind !== "unknown") return this.#conclude(settlement, known, options);
      if (settlement.fact === "verdict") await this.#review(cancellation);
      else if (settlement.fact === "answer") known = { ...known, ...(await this.#ask(operator, cancellation)) };
      else known = { ...known, preapproved: host.pending?.claim(this.#call.request) ?? false };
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

  async #ask(operator: Operator | undefined, cancellation: Cancellation): Promise<Known> {
    const inTurn = async (asked: Operator): Promise<Known> => {
      // The question before this one may have been answered with a grant.
      const granted = this.#isGrantable() && (await this.#call.disk.renewed(cancellation).grantState()) === "held";
      if (granted && !this.#question) return { granted };
      this.#question ??= await this.#newQuestion(cancellation);
      const { answer, reason } = await askOperator(asked, this.#call, this.#environment, cancellation);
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
    { reason }: Known,
    { via = "prompt" }: CallOptions,
  ): Approved | Refused {
    const call = this.#call;
    if (by === "silence") return unanswered(call, this.#environment);
    const ways = { rule: "rule", yes: "yes", preapproval: "approve", answer: via } as const;
    const attribution: Attribution = isKeyOf(ways, by) ? { decidedBy: "operator", via: ways[by] } : { decidedBy: by };

    if (kind === "allowed") return { kind: "approved", call, ...attribution };
    const deny = (text: string, why = ""): Refused => refuse("denied", `${text} ${why}`.trim(), attribution);
    if (by === "rule") return deniedByRules(call.rules);
    if (by === "answer") return deny("The operator denied this call.", reason);
    if (by === "reviewer") return deny("The reviewer denied this call.", this.#verdict?.reason);
    return deny("Denied.", call.ruling.reason);
  }
}

function isKeyOf<Table extends object>(table: Table, key: PropertyKey): key is keyof Table {
  return key in table;
}
