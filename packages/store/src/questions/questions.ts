import type { Note } from "@crystal-tools/contract/runner";
import { hashText } from "@crystal-tools/files";
import { HostError } from "../errors.ts";
import { type Change, type Recorder, recorderFor } from "../log/events.ts";
import { appendOnce, callLogFile } from "../log/log-file.ts";
import { systemUser } from "../system-user.ts";
import {
  callKey,
  type Details,
  type Header,
  type Person,
  QUESTION_LIFETIME_MS,
  type Reply,
  type StoredQuestion,
  type Ticket,
  whyNotTheirs,
} from "./question.ts";
import { QuestionFiles } from "./question-files.ts";
import { takeReleasedCalls, takeReleasedTicket } from "./released-files.ts";
import { canonicalJson, questionText } from "./request.ts";

const MAX_OPEN = 100;
const MAX_MIB = 32;
/** What a question's files take on the disk, however small it is. */
const LEAST_BYTES = 4096;
const MAX_REASON = 1000;

export interface Asking extends Pick<Header, "approvers" | "credential"> {
  readonly lifetimeMs?: number;
}

export type Answered = "accepted" | "unknown" | "answered" | { readonly forbidden: string };

/**
 * The questions of all the hosts that share a home, and their answers. A method that cannot tell throws. A remote
 * caller, which is one with a `credential`, has limits.
 */
export class Questions {
  readonly files: QuestionFiles;
  readonly #home: string;
  readonly #recorder: Recorder;

  constructor(home: string, warn: (note: Note) => void = () => {}) {
    this.files = new QuestionFiles(home);
    this.#home = home;
    this.#recorder = recorderFor(home, warn);
  }

  /** Those that wait for an approver, oldest first. */
  list(): Header[] {
    this.adoptReleased();
    return this.files.headers().filter((header) => !this.files.hasEnded(header) && this.files.isIndexed(header));
  }

  /** One of those, or one that has been answered. */
  find(id: string): StoredQuestion | undefined {
    this.adoptReleased();
    const question = this.files.read(id);
    return question && this.#isAnswerable(question) ? question : undefined;
  }

  /** The question of the call with this key, while it is open or its answer counts. */
  standing(call: string): StoredQuestion | undefined {
    const id = this.files.indexed(call);
    if (id === undefined) return undefined;
    // Sweeping closes it to answers, so that one at the last instant is either refused or found here.
    if (this.files.read(id)?.state === "expired") this.sweep();
    const question = this.files.read(id);
    if (question && ["open", "allowed", "denied"].includes(question.state)) return question;
    this.files.unindex({ id, call });
    return undefined;
  }

  /** Gives the call's standing question, which is a new one if it had none. */
  ask(details: Details, asking: Asking = {}): { question: StoredQuestion; isNew: boolean } {
    const header = headerFor(details, asking);
    for (;;) {
      const question = this.standing(header.call);
      if (question) return { question, isNew: false };
      const added = this.#add({ ...header, id: newId() }, details);
      if (added) return { question: added, isNew: true };
    }
  }

  /** The first answer counts. */
  answer(id: string, by: Person, reply: Reply): Answered {
    const question = this.find(id);
    if (!question) return "unknown";
    const forbidden = whyNotTheirs(question, by);
    if (forbidden) return { forbidden };
    if (question.answer) return "answered";
    const reason = reply.reason?.trim().slice(0, MAX_REASON).toWellFormed() || undefined;
    const answer = { answer: reply.answer, reason, by: { name: by.name, hash: by.hash }, time: Date.now() };
    if (!this.files.answer(question, answer)) return this.files.read(id)?.answer ? "answered" : "unknown";
    this.#record(question, { event: reply.answer === "allow" ? "question.allow" : "question.deny", by: by.name });
    return "accepted";
  }

  /** Ends an answer without a call. `outcome` says why, in the list of answers. */
  cancelAnswer(question: Header, outcome: "void" | "lifted"): void {
    if (this.files.spend(question)) this.files.setOutcome(question, outcome);
  }

  /** Withdraws a revoked caller's questions, and voids the yeses that it has not used. */
  revoke(caller: string): void {
    for (const question of this.files.all((header) => header.caller === caller && header.credential !== undefined)) {
      if (question.state === "open") this.files.removeUnanswered(question);
      if (question.state === "allowed") this.cancelAnswer(question, "void");
    }
  }

  /** Keeps a question that was put to the client itself. `key` is any text that only the right answer can give. */
  issue(key: string, about: Partial<Header> & { ticket: Ticket }, lifetimeMs: number = QUESTION_LIFETIME_MS): void {
    const asked = Date.now();
    const header = { version: 1, tool: "", caller: null, bytes: 0, asked, expires: asked + lifetimeMs } as const;
    this.claim(key);
    this.files.add({ ...header, ...about, id: hashText(key) });
  }

  /** Gives such a question once, to one host. */
  claim(key: string): (Ticket & { readonly asked?: number }) | undefined {
    const question = this.files.read(hashText(key));
    if (!question) return takeReleasedTicket(this.#home, hashText(key));
    const isOurs = question.state === "open" && question.ticket && this.files.removeUnanswered(question);
    return isOurs ? { ...question.ticket, asked: question.asked } : undefined;
  }

  /** The same, even if it has expired. Gives whether it was still there. */
  withdrawTicket(key: string): boolean {
    const question = this.files.read(hashText(key));
    return question ? this.files.removeUnanswered(question) : this.claim(key) !== undefined;
  }

  /** Why a remote caller may not ask a question of this size, if it may not. */
  whyFull(caller: string | null, bytes: number, besides?: string): string | undefined {
    const own = this.sweep().filter((header) => header.caller === caller && header.id !== besides);
    const wait = "Wait until some are answered or expire.";
    if (own.filter((header) => !this.files.hasEnded(header)).length >= MAX_OPEN) {
      return `This caller has ${MAX_OPEN} open questions, which is the limit. ${wait}`;
    }
    const total = own.reduce((sum, question) => sum + Math.max(question.bytes, LEAST_BYTES), bytes);
    return total > MAX_MIB * 2 ** 20
      ? `This caller's questions would pass their limit of ${MAX_MIB} MiB. Wait until some expire.`
      : undefined;
  }

  /** Deletes the arguments of what has expired, and records what nobody answered. Gives the questions that remain. */
  sweep(): Header[] {
    return this.files.headers().filter((header) => {
      if (Date.now() < header.expires) return true;
      const question = this.files.read(header.id);
      if (question?.state !== "expired") return question !== undefined;
      if (question.answer) this.files.archive(question);
      else if (this.files.removeUnanswered(question)) this.#recordUnanswered(question);
      return false;
    });
  }

  recordExpiry(question: Pick<Header, "id" | "tool" | "caller">): void {
    this.#record(question, { event: "question.expire", by: null });
  }

  recordLift(question: Header): void {
    this.#record(question, { event: "question.lift" });
  }

  /** Moves in the pending calls that release 0.1 has stored. */
  adoptReleased(): void {
    for (const { id, request, time, isAllowed } of takeReleasedCalls(this.#home)) {
      const header = { ...headerFor({ request }, {}), asked: time, expires: time + QUESTION_LIFETIME_MS };
      const unused = this.files.read(id) ? newId() : id;
      const question = this.standing(header.call) ?? this.#add({ ...header, id: unused }, { request });
      if (!question || !isAllowed || question.shown !== header.shown) continue;
      this.files.answer(question, { answer: "allow", by: { name: systemUser() }, time });
    }
  }

  /** Gives nothing if another host has just asked the same. */
  #add(header: Header, details: Details): StoredQuestion | undefined {
    const text = JSON.stringify(details);
    const sized = { ...header, bytes: Buffer.byteLength(text) };
    const requireRoom = (): void => {
      const full = header.credential && this.whyFull(header.caller, sized.bytes, header.id);
      if (full) throw new HostError("not-changed", full);
    };
    requireRoom();
    if (!this.files.add(sized, text)) return undefined;
    let isIndexed = false;
    try {
      // Another replica may have taken the same room.
      requireRoom();
      isIndexed = this.files.index(sized);
    } finally {
      if (!isIndexed) this.files.removeUnanswered(sized);
    }
    return isIndexed ? { ...sized, state: "open" } : undefined;
  }

  #isAnswerable(question: StoredQuestion): boolean {
    const { state, answer } = question;
    return state === "open" ? this.files.isIndexed(question) : state !== "expired" && answer !== undefined;
  }

  #recordUnanswered(question: Header): void {
    const { unanswered } = question;
    this.recordExpiry({ ...question, id: unanswered?.question ?? question.id });
    if (unanswered) appendOnce(callLogFile(this.#home), JSON.stringify(unanswered));
  }

  #record({ id, tool, caller }: Pick<Header, "id" | "tool" | "caller">, change: Omit<Change, "subject">): void {
    const subject = `${tool}${caller === null ? "" : ` for ${caller}`}, question ${id.slice(0, 12)}`;
    this.#recorder({ ...change, subject });
  }
}

/** The same for two questions of one call if they show the same, to the same people. */
export function shownHash({ request }: Details, { approvers, credential }: Asking): string {
  return hashText(canonicalJson([questionText({ ...request, arguments: {} }), approvers, credential]));
}

function headerFor(details: Details, asking: Asking): Omit<Header, "id"> & { call: string } {
  const { request } = details;
  const { lifetimeMs = QUESTION_LIFETIME_MS, approvers, credential } = asking;
  const asked = Date.now();
  return {
    version: 1,
    tool: request.tool,
    caller: request.caller ?? null,
    credential,
    asked,
    expires: asked + Math.ceil(lifetimeMs),
    bytes: 0,
    call: callKey(request),
    shown: shownHash(details, asking),
    approvers,
  };
}

export function newId(): string {
  return Buffer.from(crypto.getRandomValues(new Uint8Array(6))).toString("hex");
}
