import { HostError } from "../errors.ts";
import { systemUser } from "../system-user.ts";
import { callKey, type Reply, type StoredQuestion, whyNotTheirs } from "./question.ts";
import { type Answered, Questions } from "./questions.ts";
import { type ApprovalRequest, questionText } from "./request.ts";

/** A call that was denied for want of an operator. Each answer rejects if it is not the operator's to give. */
export interface PendingCall {
  readonly request: ApprovalRequest;
  /** The no that the call already has, which `allow` lifts. */
  readonly denial?: { readonly by: string; readonly reason?: string };
  /** Why the operator cannot allow it, if a rule names others. `allow` then only lifts a no. */
  readonly forbidden?: string;
  /** Lets that very call run once, before the answer expires. */
  allow(): Promise<void>;
  /** Denies that call and its repeats, until the question would have expired. */
  deny?(reason?: string): Promise<void>;
  /** Denies the calls that wait, and forgets the question. */
  discard(): Promise<void>;
}

/** The store of questions, as the operator sees it. @internal */
export class PendingCalls {
  readonly #questions: Questions;

  constructor(home: string) {
    this.#questions = new Questions(home);
  }

  /** Gives the call's id. The same call gets the same id while it is open, so a model's retries do not pile up. */
  defer(request: ApprovalRequest): string {
    this.#questions.adoptReleased();
    const standing = this.#questions.standing(callKey(request));
    if (standing && !this.#shows(standing, request)) {
      if (standing.state === "open") this.#questions.files.removeUnanswered(standing);
      if (standing.state === "allowed") this.#questions.cancelAnswer(standing, "void");
    }
    return this.#questions.ask({ request }).question.id;
  }

  isAllowed(request: ApprovalRequest): boolean {
    return this.#approvalOf(request) !== undefined;
  }

  /** Uses up the approval, if there is one. */
  claim(request: ApprovalRequest): boolean {
    const approval = this.#approvalOf(request);
    return approval !== undefined && this.#questions.files.spend(approval);
  }

  /** Oldest first. */
  list(): { id: string; request: ApprovalRequest }[] {
    return this.#questions.list().flatMap(({ id }) => {
      const details = this.#questions.files.details(id);
      return details ? [{ id, request: details.request }] : [];
    });
  }

  open(id: string): PendingCall {
    const questions = this.#questions;
    questions.sweep();
    const question = questions.find(id);
    const details = (question?.state === "open" || question?.state === "denied") && questions.files.details(id);
    if (!question || !details) throw refusal(id, question ? "answered" : "unknown");

    const operator = { name: systemUser() };
    const forbidden = whyNotTheirs(question, operator);
    const { answer: no, approvers, credential } = question;
    const answer = async (reply: Reply, to = id): Promise<void> => {
      const answered = questions.answer(to, operator, reply);
      if (answered !== "accepted") throw refusal(id, answered);
    };
    const lift = async (): Promise<void> => {
      questions.cancelAnswer(question, "lifted");
      // Otherwise the yes that follows is the record.
      if (forbidden) return questions.recordLift(question);
      const lifetimeMs = question.expires - question.asked;
      const { question: anew } = questions.ask(details, { approvers, credential, lifetimeMs });
      // The yes is to what was shown, and a call may have asked something else just now.
      if (anew.shown === question.shown) await answer({ answer: "allow" }, anew.id);
    };
    const stand = async (): Promise<void> => {};
    return {
      request: details.request,
      denial: no && { by: no.by.name, reason: no.reason },
      forbidden,
      allow: no ? lift : () => answer({ answer: "allow" }),
      deny: no ? stand : (reason) => answer({ answer: "deny", reason }),
      discard: no ? stand : () => answer({ answer: "dismiss" }),
    };
  }

  /** It holds nothing open. */
  close(): void {}

  #approvalOf(request: ApprovalRequest): StoredQuestion | undefined {
    this.#questions.adoptReleased();
    const question = this.#questions.standing(callKey(request));
    return question?.state === "allowed" && this.#shows(question, request) ? question : undefined;
  }

  #shows({ id }: StoredQuestion, request: ApprovalRequest): boolean {
    const shown = this.#questions.files.details(id)?.request;
    return shown !== undefined && questionText(shown) === questionText(request);
  }
}

function refusal(id: string, why: Exclude<Answered, "accepted">): HostError {
  if (typeof why === "object") return new HostError("not-changed", why.forbidden);
  const cause = why === "answered" ? "It has been answered" : "It may have expired; have the agent try again";
  return new HostError("not-found", `No call is waiting as "${id}". ${cause}.`);
}
