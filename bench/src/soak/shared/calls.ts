import { setTimeout as sleep } from "node:timers/promises";
import { type Fault, type FaultyReply, tokenOf, tokensIn } from "../faults.ts";
import { type Caller, type Outcome, type Request, send } from "./caller.ts";

/** Every so many calls need approval. A prime, so that each caller has its share. */
const GUARDED_EVERY = 7;
const MOST_REPEATS = 50;
const REPEAT_AFTER_MS = 100;

/** Makes the calls and judges every reply. A reply may be cut off only while a replica is being restarted. */
export class Calls {
  cutOff = 0;
  /** Counts up when a restart begins and when it ends, so it is odd meanwhile. */
  restartPhase = 0;
  readonly faults: FaultyReply[] = [];
  /** Who made each call, by its token. */
  readonly made = new Map<string, Caller>();
  /** The tokens of the calls that needed approval, and whether they got it. */
  readonly guarded = new Map<string, boolean>();
  /** The tokens of the calls that waited for an approver, and how often a restart made their caller repeat them. */
  readonly waited = new Map<string, number>();
  /** The tokens of the calls that were answered with a success. */
  readonly succeeded = new Set<string>();
  readonly #url: string;
  readonly #callers: readonly Caller[];

  constructor(url: string, callers: readonly Caller[]) {
    this.#url = url;
    this.#callers = callers;
  }

  async make(index: number): Promise<void> {
    const caller = this.#callers[index % this.#callers.length] as Caller;
    const text = tokenOf(index);
    this.made.set(text, caller);
    if (index % GUARDED_EVERY !== 0) {
      await this.#send(caller, { id: text, tool: "record", text }, isSuccess);
      return;
    }

    this.guarded.set(text, false);
    const request = { id: text, tool: "guarded", text };
    if (!caller.approver) return this.#wait(caller, request);
    const asked = await this.#send(caller, request, isForm);
    if (asked.kind !== "form") return;

    // The yes is sent twice at once, so that both replicas race for it. Sometimes another approver sends it first.
    const answer = { ...request, requestState: asked.requestState };
    const stranger = this.#callers.find((other) => other.approver && other !== caller);
    if (stranger && index % 3 === 0) await this.#decline(stranger, request, await this.#send(stranger, answer, isForm));
    this.guarded.set(text, true);
    const outcomes = await Promise.all(
      [1, 2].map(() => this.#send(caller, answer, (reply) => isSuccess(reply) || isForm(reply))),
    );
    if (outcomes.every(isForm)) this.faults.push({ fault: "wrong", detail: `${text} was asked again after its yes.` });
    for (const outcome of outcomes) await this.#decline(caller, request, outcome);
  }

  /** A yes that does not count brings a new form. Left open, those would reach the caller's limit of questions. */
  async #decline(caller: Caller, request: Request, outcome: Outcome): Promise<void> {
    if (outcome.kind !== "form") return;
    const no = { ...request, requestState: outcome.requestState, decision: "deny" } as const;
    await this.#send(caller, no, (reply) => reply.kind === "result" && reply.isError && !isUnanswered(reply));
  }

  /** Makes the call again, as an agent would, for as long as a restart ends it without its answer. */
  async #wait(caller: Caller, request: Request): Promise<void> {
    const { text } = request;
    for (let repeats = 0; repeats < MOST_REPEATS; repeats++) {
      this.waited.set(text, repeats);
      const phase = this.restartPhase;
      const outcome = await this.#send(caller, request, (reply) => {
        if (isUnanswered(reply)) return this.#hasRestartedSince(phase);
        if (!this.guarded.get(text)) return reply.text.includes("Not today.");
        return isSuccess(reply) || (repeats > 0 && reply.text.includes("It has had its answer."));
      });
      if (outcome.kind !== "cut off" && !isUnanswered(outcome)) return;
      await sleep(REPEAT_AFTER_MS);
    }
    this.faults.push({ fault: "lost", detail: `${text} never got its answer.` });
  }

  #hasRestartedSince(phase: number): boolean {
    return phase % 2 === 1 || phase !== this.restartPhase;
  }

  async #send(caller: Caller, request: Request, isRight: (outcome: Outcome) => boolean): Promise<Outcome> {
    const phase = this.restartPhase;
    const outcome = await send(this.#url, caller, request);
    if (outcome.kind === "cut off" && this.#hasRestartedSince(phase)) {
      this.cutOff++;
      return outcome;
    }
    const fault = faultIn(outcome, request) ?? (isRight(outcome) ? undefined : "wrong");
    if (fault) this.faults.push({ fault, detail: `${request.text} of ${caller.name}: ${outcome.text.slice(0, 200)}` });
    if (isSuccess(outcome)) this.succeeded.add(request.text);
    return outcome;
  }
}

function faultIn(outcome: Outcome, { id, text }: Request): Fault | undefined {
  if (outcome.kind === "lost" || outcome.kind === "cut off") return "lost";
  const isCrossed = ("id" in outcome && outcome.id !== id) || tokensIn(outcome.text).some((found) => found !== text);
  return isCrossed ? "crossed" : undefined;
}

const isForm = (outcome: Outcome): boolean => outcome.kind === "form";
const isSuccess = (outcome: Outcome): boolean =>
  outcome.kind === "result" && !outcome.isError && tokensIn(outcome.text).length > 0;
const isUnanswered = (outcome: Outcome): boolean => outcome.text.includes("nobody gave it");
