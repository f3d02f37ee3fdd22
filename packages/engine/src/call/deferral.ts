import { messageOf } from "@crystal-tools/files";
import { HostError } from "@crystal-tools/store";
import { newId, type StoredQuestion, shownHash, whoMayAnswer } from "@crystal-tools/store/internal";
import type { CallOptions } from "../api/call.ts";
import { lifetimeOf } from "../questions/host-questions.ts";
import type { Cancellation } from "./cancellation.ts";
import type { CallRecord } from "./record.ts";
import { CANCELLED, type Decided, REVOKED, type Refused, refuse, type Unanswered } from "./stages.ts";
import { deniedBy, standingQuestion, usableYes } from "./stored-answers.ts";

/** Holds a question whose id a denial has given out, or whose call was stopped by a shutdown. */
const FOR_GOOD = "for-good";

/** Whether a person elsewhere may answer for this call. */
export function isDeferrable({ rules, environment }: Decided): boolean {
  const { host, snapshot } = environment;
  // A set's test cases run in a scratch home, whose questions nobody would see.
  return host.defers || (rules.approvers !== undefined && host.home === snapshot.installation.places.home);
}

/** Puts the question of a call that nobody here has answered in the store, and waits for the answer if it may. */
export class Deferral {
  readonly #record: CallRecord;
  /** When the call stops waiting, however often it asks. */
  #until: number | undefined;

  constructor(record: CallRecord) {
    this.#record = record;
  }

  /** Gives nothing if the call is to be decided again. */
  async ask(
    { call, wasAsked }: Unanswered,
    cancellation: Cancellation,
    options: CallOptions,
  ): Promise<Refused | undefined> {
    const { host, snapshot } = call.environment;
    if (!isDeferrable(call)) {
      return unanswered(call, host.options.adviseUnanswered?.(call.request, call.loaded.entry));
    }
    try {
      const question = this.#put(call);
      if (question.state !== "open") return undefined;
      this.#record.question = question.id;
      const waitSeconds = host.defers && !wasAsked ? (snapshot.approvals.waitSeconds ?? 0) : 0;
      this.#until ??= performance.now() + waitSeconds * 1000;
      const waitMs = options.stopping?.aborted ? 0 : this.#until - performance.now();
      if (waitMs <= 0) return deniedForNow(call, question);
      return await this.#wait(call, question, waitMs, cancellation, options);
    } catch (error) {
      const isLimit = error instanceof HostError;
      return unanswered(
        call,
        `${isLimit ? "Nobody was asked." : "It could not be kept for the operator to approve:"} ${messageOf(error)}`,
      );
    }
  }

  #put(call: Decided): StoredQuestion {
    const { host, caller, snapshot } = call.environment;
    const { store } = host.questions;
    const { request, reasons, rules } = call;
    const details = { request, description: call.loaded.entry.description, reasons, rules: rules.ids };
    const asking = {
      approvers: rules.approvers,
      credential: caller.credential,
      lifetimeMs: lifetimeOf(snapshot.approvals),
    };

    const standing = standingQuestion(call);
    if (standing?.state === "allowed" && !usableYes(call)) store.cancelAnswer(standing, "void");
    // Only a call's first asking replaces a question, or two hosts that word it differently would take turns for ever.
    if (standing?.state === "open" && this.#until === undefined && standing.shown !== shownHash(details, asking)) {
      store.files.removeUnanswered(standing);
    }
    const { question, isNew } = store.ask(details, asking);
    if (isNew) host.questions.opened(question, snapshot.approvals, snapshot);
    return question;
  }

  async #wait(
    call: Decided,
    question: StoredQuestion,
    limitMs: number,
    cancellation: Cancellation,
    { onProgress, stopping }: CallOptions,
  ): Promise<Refused | undefined> {
    const { host, caller } = call.environment;
    const { store, watch } = host.questions;
    const holder = newId();
    store.files.hold(question, holder);
    host.notify("onProgress", () => onProgress?.(`Waiting for a person to answer question ${question.id}.`));

    const startedAt = performance.now();
    const { stopped, value: ended } = await cancellation.supervise(
      ({ signal }) => watch.ended(question, signal, stopping),
      { limitMs },
    );
    this.#record.waitedMs += performance.now() - startedAt;

    const isShutdown = ended === "stopping" || stopping?.aborted || cancellation.isShutdown;
    if (stopped === "cancelled") {
      if (!isShutdown && store.files.release(question, holder)) store.files.removeUnanswered(question);
      return CANCELLED;
    }
    if (caller.isRevoked()) return REVOKED;
    if (stopped || ended === "stopping") return deniedForNow(call, question, isShutdown);
    if (ended?.answer) return ended.answer.answer === "allow" ? undefined : deniedBy(ended, ended.answer, call);
    if (Date.now() < question.expires) return undefined;
    return unanswered(call, "Its question has expired. The same call would ask anew.");
  }
}

/** Gives nothing if the question has just been answered or withdrawn. */
function deniedForNow(call: Decided, question: StoredQuestion, isLast = false): Refused | undefined {
  const { files } = call.environment.host.questions.store;
  files.hold(question, FOR_GOOD);
  if (!isLast && Date.now() < question.expires && files.hasEnded(question)) return undefined;
  const { approvers } = call.rules;
  const how = approvers
    ? `${whoMayAnswer(approvers)} They answer in the inbox, or with this in a terminal, adding --url from elsewhere.`
    : "To allow it once, the operator runs this in a terminal.";
  return unanswered(call, `${how} Then make the same call again.\ncrystal-tools approve ${question.id}`);
}

function unanswered({ request, remarks }: Decided, advice: string | undefined): Refused {
  const lead = `"${request.tool}" needs the operator's approval, and nobody gave it.`;
  return refuse("denied", [lead, ...request.warnings, ...remarks, advice ?? []].flat().join("\n"));
}
