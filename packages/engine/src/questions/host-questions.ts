import type { Note } from "@crystal-tools/contract/runner";
import type { ApprovalSettings } from "@crystal-tools/manifest/internal";
import { QUESTION_LIFETIME_MS } from "@crystal-tools/store";
import { type Header, Questions, type StoredQuestion } from "@crystal-tools/store/internal";
import { Tokens } from "@crystal-tools/store/tokens";
import type { QuestionEvent, QuestionNotice } from "../api/call.ts";
import type { Guards } from "../guards/guards.ts";
import { Notifier } from "../programs/notify.ts";
import { QuestionWatch } from "./question-watch.ts";

/** One host's way into the store of questions. */
export class HostQuestions {
  readonly store: Questions;
  readonly watch: QuestionWatch;
  readonly approvers: Tokens;
  readonly announce: (event: QuestionEvent) => void;
  readonly #notifier = new Notifier();
  readonly #warn: (note: Note) => void;

  constructor(home: string, warn: (note: Note) => void, announce: (event: QuestionEvent) => void) {
    this.store = new Questions(home, warn);
    this.watch = new QuestionWatch(this.store);
    this.approvers = new Tokens(home, "approvers");
    this.announce = announce;
    this.#warn = warn;
  }

  /** Announces a question that this host has just asked, and later its end. */
  opened(question: Header, approvals: ApprovalSettings, guards: Guards): void {
    const notice = noticeOf(question, approvals);
    this.announce({ type: "open", ...notice });
    this.watch.keepSweeping();
    this.watch.follow(question, (ended) => this.announce(endOf(notice, ended)));
    this.#notify(notice, guards);
  }

  /** Apart from `opened`, whose listener would otherwise hold this load's sets for as long as the question is open. */
  #notify(notice: QuestionNotice, { notify, secrets }: Guards): void {
    if (!notify) return;
    this.#notifier.send(notify, notice, secrets.environmentFor(undefined), (why) => {
      const message = `The notify program failed, so nobody may know of question ${notice.id}. ${why}`;
      this.#warn(secrets.redactNote({ level: "warning", code: "notify-failed", message, file: notify.program }));
    });
  }

  /** Keeps how the call that used a yes ended, for the list of answers. */
  ended(question: Header, status: string): void {
    try {
      this.store.files.setOutcome(question, status);
    } catch {
      // The log has it too.
    }
  }

  close(): Promise<void> {
    this.watch.close();
    return this.#notifier.close();
  }
}

export function lifetimeOf({ expiresMinutes }: ApprovalSettings): number {
  return expiresMinutes === undefined ? QUESTION_LIFETIME_MS : Math.ceil(expiresMinutes * 60_000);
}

export function noticeOf(
  { id, tool, caller, expires }: Pick<Header, "id" | "tool" | "caller" | "expires">,
  { url }: ApprovalSettings,
): QuestionNotice {
  const server = url === undefined ? undefined : new URL(url);
  // People copy the address of the endpoint or of the page, too.
  const base = server && server.origin + server.pathname.replace(/(\/mcp|\/inbox)?\/*$/, "");
  return { id, tool, caller, expires: new Date(expires).toISOString(), url: base ? `${base}/inbox#${id}` : null };
}

/** Without an answer, a question has expired or been withdrawn. */
export function endOf(notice: QuestionNotice, question?: StoredQuestion): QuestionEvent {
  if (!question?.answer) return { type: Date.now() >= Date.parse(notice.expires) ? "expire" : "withdraw", ...notice };
  const { answer, by, reason } = question.answer;
  return { type: "answer", ...notice, answer: answer === "allow" ? answer : "deny", by: by.name, reason };
}
