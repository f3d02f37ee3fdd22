import { setTimeout as sleep } from "node:timers/promises";
import type { Calls } from "./calls.ts";

const POLL_MS = 50;
/** Of the calls that wait, every so many get a no. */
const DENIED_EVERY = 5;

interface Question {
  readonly id: string;
  readonly arguments: { readonly text: string };
}

/** None while the server cannot be reached. */
export async function openQuestions(origin: string, token: string): Promise<Question[]> {
  const response = await fetch(`${origin}/inbox/api/questions`, { headers: { authorization: `Bearer ${token}` } });
  return response.ok ? ((await response.json()) as { questions: Question[] }).questions : [];
}

export async function answer(origin: string, token: string, id: string, reply: object): Promise<number> {
  const headers = { authorization: `Bearer ${token}` };
  const response = await fetch(`${origin}/inbox/api/questions/${id}`, {
    method: "POST",
    headers,
    body: JSON.stringify(reply),
  });
  await response.text();
  return response.status;
}

/** Approvers who all answer each question at once, so that the replicas race for it. */
export class Approvers {
  /** While they are away, the calls that wait pile up. */
  areAway = false;
  /** The first question of each call, by the call's token. */
  readonly #first = new Map<string, string>();
  readonly #accepted = new Set<string>();
  readonly #origin: string;
  readonly #tokens: readonly string[];
  readonly #calls: Calls;

  constructor(origin: string, tokens: readonly string[], calls: Calls) {
    this.#origin = origin;
    this.#tokens = tokens;
    this.#calls = calls;
  }

  open(): Promise<Question[]> {
    return openQuestions(this.#origin, this.#tokens[0] ?? "").catch(() => []);
  }

  async work(signal: AbortSignal): Promise<void> {
    while (!signal.aborted) {
      if (!this.areAway) await Promise.all((await this.open()).map((question) => this.#answer(question)));
      await sleep(POLL_MS);
    }
  }

  /** An answer that a restart cuts off leaves the question open, so it is sent again. */
  async #answer({ id, arguments: { text } }: Question): Promise<void> {
    if (!this.#first.has(text)) {
      this.#first.set(text, id);
      this.#calls.guarded.set(text, this.#first.size % DENIED_EVERY !== 0);
    }
    // A call that was cut off as it ran asks anew when it is repeated, and must not run a second time.
    const isRepeat = this.#first.get(text) !== id;
    const isAllowed = !isRepeat && this.#calls.guarded.get(text);
    const reply = { answer: isAllowed ? "allow" : "deny", reason: isRepeat ? "It has had its answer." : "Not today." };
    const sent = this.#tokens.map((token) => answer(this.#origin, token, id, reply).catch(() => 502));
    for (const status of await Promise.all(sent)) {
      const isRight = status === 200 ? !this.#accepted.has(id) : [409, 502, 503].includes(status);
      if (!isRight) this.#calls.faults.push({ fault: "wrong", detail: `An answer to ${text} got ${status}.` });
      if (status === 200) this.#accepted.add(id);
    }
  }
}
