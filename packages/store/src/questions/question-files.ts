// questions/ID/header.json      what is asked, without the arguments
//             /details.json     what an approver is shown
//             /answer.json      the first answer. A question that ends without one has its header linked here
//             /spent            the answer no longer counts
//             /outcome          how the call that used it ended
//             /held-*           one for each call that waits, and one once a denial has given out the id
// questions/KEY.call/ID         the one question that stands for the calls with this key
// questions/answered/ID/        an answered question that is over, without its details
import path from "node:path";
import { isJsonObject, parseExact } from "@crystal-tools/schema";
import { DRAFT, SharedFolder } from "../files/shared-folder.ts";
import type { Details, Header, QuestionState, StoredAnswer, StoredQuestion } from "./question.ts";

const ID = /^[\da-f]{12,64}$/;
const HISTORY_MS = 7 * 86_400_000;
/** A draft as old as this was left by a host that died. */
const DRAFT_MS = 60_000;

/** How questions lie on the disk. */
export class QuestionFiles {
  readonly #folder: SharedFolder;
  /** A header never changes, so a busy server need not read thousands again for each new question. */
  #known = new Map<string, Header>();

  constructor(home: string) {
    this.#folder = new SharedFolder(path.join(home, "questions"));
  }

  get exist(): boolean {
    return this.#folder.has("");
  }

  /** Oldest first. */
  headers(): Header[] {
    const found = this.#folder.names().flatMap((id) => this.#known.get(id) ?? this.#header(id) ?? []);
    // A ticket's id is not random, so it may come again with another header.
    this.#known = new Map(found.filter(({ ticket }) => !ticket).map((header) => [header.id, header]));
    return found.sort((a, b) => a.asked - b.asked);
  }

  /** Oldest first. */
  all(isWanted: (header: Header) => boolean = () => true): StoredQuestion[] {
    return this.headers().flatMap((header) => (isWanted(header) && this.read(header.id)) || []);
  }

  read(id: string, under = ""): StoredQuestion | undefined {
    const header = this.#header(id, under);
    if (!header) return undefined;
    const answerFile = path.join(under, id, "answer.json");
    const hasEnded = this.#folder.has(answerFile);
    const written = hasEnded ? this.#json<StoredAnswer>(answerFile) : undefined;
    const answer = written?.answer && written;
    const isSpent = answer !== undefined && this.#folder.has(path.join(under, id, "spent"));
    return { ...header, answer, state: stateOf(header, answer, hasEnded, isSpent) };
  }

  /** Whether `read` would no longer find it open. It costs less. */
  hasEnded({ id, expires }: Header): boolean {
    return Date.now() >= expires || this.#folder.has(`${id}/answer.json`) || !this.#folder.has(id);
  }

  details(id: string): Details | undefined {
    return this.#json<Details>(`${id}/details.json`, parseExact);
  }

  outcome({ id }: Header): string | undefined {
    return this.#folder.read(`${id}/outcome`) ?? this.#folder.read(`answered/${id}/outcome`);
  }

  /** The newest so many of those that `archive` has taken. */
  archived(count: number): StoredQuestion[] {
    const times = this.#folder.names("answered").map((id) => ({ id, time: this.#answeredAt(id) }));
    const newest = times.sort((a, b) => b.time - a.time).slice(0, count);
    return newest.flatMap(({ id }) => this.read(id, "answered") ?? []);
  }

  add(header: Header, details?: string): boolean {
    const files = { "header.json": JSON.stringify(header), ...(details && { "details.json": details }) };
    return this.#folder.addFolder(header.id, files);
  }

  /** Makes it the question of its call, unless that has one. */
  index({ id, call }: Header): boolean {
    return this.#folder.addFolder(`${call}.call`, { [id]: "" });
  }

  /** A question is nobody's to answer until it is. */
  isIndexed({ id, call }: Header): boolean {
    return call !== undefined && this.#folder.has(`${call}.call/${id}`);
  }

  indexed(call: string): string | undefined {
    return this.#folder.names(`${call}.call`)[0];
  }

  /** It goes by the id, so a host that is late cannot unseat the call's next question. */
  unindex({ id, call }: Pick<Header, "id" | "call">): void {
    if (call === undefined) return;
    this.#folder.removeFile(`${call}.call/${id}`);
    this.#folder.removeIfEmpty(`${call}.call`);
  }

  answer({ id }: Header, answer: StoredAnswer): boolean {
    return this.#folder.addFile(`${id}/answer.json`, JSON.stringify(answer));
  }

  /** Deletes a question, unless an answer has come first. */
  removeUnanswered(question: Header): boolean {
    this.#folder.addLink(`${question.id}/answer.json`, `${question.id}/header.json`);
    if (this.read(question.id)?.answer) return false;
    this.unindex(question);
    return this.#folder.removeFolder(question.id);
  }

  spend(question: Header): boolean {
    const isFirst = this.#folder.addLink(`${question.id}/spent`, `${question.id}/header.json`);
    this.unindex(question);
    return isFirst;
  }

  setOutcome({ id }: Header, outcome: string): void {
    if (!this.#folder.addFile(`${id}/outcome`, outcome)) this.#folder.addFile(`answered/${id}/outcome`, outcome);
  }

  hold({ id }: Header, holder: string): void {
    this.#folder.addLink(`${id}/held-${holder}`, `${id}/header.json`);
  }

  /** Whether nothing holds the question any more. */
  release({ id }: Header, holder: string): boolean {
    this.#folder.removeFile(`${id}/held-${holder}`);
    return !this.#folder.names(id).some((name) => name.startsWith("held-"));
  }

  archive(question: Header): void {
    this.unindex(question);
    this.#folder.removeFile(`${question.id}/details.json`);
    if (!this.#folder.move(question.id, `answered/${question.id}`)) this.#folder.removeFolder(question.id);
  }

  /** Deletes old history, and what a crash or a power cut has left. */
  tidy(): void {
    const ageOf = (name: string): number => Date.now() - (this.#folder.timeOf(name) ?? Date.now());
    for (const name of this.#folder.names()) {
      const isRemnant = name.startsWith(DRAFT) || (ID.test(name) && !this.#json(`${name}/header.json`));
      if (isRemnant && ageOf(name) > DRAFT_MS) this.#folder.removeFolder(name);
    }
    for (const id of this.#folder.names("answered")) {
      if (Date.now() - this.#answeredAt(id) > HISTORY_MS) this.#folder.removeFolder(`answered/${id}`);
    }
  }

  #header(id: string, under = ""): Header | undefined {
    const header = ID.test(id) ? this.#json<Header>(path.join(under, id, "header.json")) : undefined;
    return header?.version === 1 ? { ...header, id } : undefined;
  }

  #answeredAt(id: string): number {
    return this.#folder.timeOf(`answered/${id}/answer.json`) ?? 0;
  }

  /** A damaged file counts as missing. */
  #json<T>(name: string, parse: (text: string) => unknown = JSON.parse): T | undefined {
    const text = this.#folder.read(name);
    if (text === undefined) return undefined;
    try {
      const value = parse(text);
      return isJsonObject(value) ? (value as T) : undefined;
    } catch {
      return undefined;
    }
  }
}

function stateOf(header: Header, answer: StoredAnswer | undefined, hasEnded: boolean, isSpent: boolean): QuestionState {
  // A yes gets a whole lifetime in which to be used. A no lasts as long as the question would have.
  const until = answer?.answer === "allow" ? answer.time + header.expires - header.asked : header.expires;
  if (!(Date.now() < until)) return "expired";
  if (!answer) return hasEnded ? "withdrawn" : "open";
  if (isSpent || answer.answer === "dismiss") return "spent";
  return answer.answer === "allow" ? "allowed" : "denied";
}
