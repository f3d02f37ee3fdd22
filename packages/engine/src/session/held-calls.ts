import { hashText } from "@crystal-tools/files";
import { readArguments } from "@crystal-tools/schema";
import { canonicalJson, type Ticket } from "@crystal-tools/store";
import type { CallRequest } from "../api/call.ts";
import type { HostQuestions } from "../questions/host-questions.ts";
import type { OpenCall } from "./prepared-call.ts";

/** Each holds a call's arguments, and a caller need never come back. */
const MAX_HELD = 1000;

interface Held {
  readonly key: string;
  readonly call: OpenCall;
  readonly expiry: NodeJS.Timeout;
}

/** The one way to hold, resume and expire a call whose question is open. */
export class HeldCalls {
  readonly #held = new Set<Held>();
  readonly #shared: HostQuestions | undefined;
  readonly #caller: string;

  /** With `shared`, each has a ticket in the store, and any host with the same home can resume it by deciding it again. */
  constructor(shared: HostQuestions | undefined, caller: string) {
    this.#shared = shared;
    this.#caller = caller;
  }

  hold(call: OpenCall, key: string): void {
    const [oldest] = this.#held;
    if (oldest && this.#held.size >= MAX_HELD) void this.#expire(oldest);
    const held: Held = {
      key: this.#bind(key, call.request),
      call,
      expiry: setTimeout(() => void this.#expire(held), call.lifetimeMs).unref(),
    };
    this.#held.add(held);
    const about = call.open();
    this.#shared?.watch.keepSweeping();
    this.#shared?.store.issue(held.key, { ...about, ticket: call.ticket() }, call.lifetimeMs);
  }

  /** Gives the call itself or, if another host holds it, what is needed to prepare it again. Either only once. */
  take(key: string, request: CallRequest): { call: OpenCall } | { ticket: Ticket } | undefined {
    const bound = this.#bind(key, request);
    const held = [...this.#held].findLast((other) => other.key === bound);
    if (held) this.#drop(held);
    if (!this.#shared) return held && { call: held.call };
    const ticket = this.#shared.store.claim(bound);
    // Preparing it again would forget the reviewer's verdict, even a no.
    if (held && ticket?.question === held.call.ticket().question) return { call: held.call };
    held?.call.release();
    return ticket && { ticket };
  }

  /** A shared ticket outlives this host, so that another can take the answer. */
  async close(): Promise<void> {
    for (const held of this.#held) {
      this.#drop(held);
      if (this.#shared) held.call.release();
      else await held.call.abandon("withdraw");
    }
  }

  async #expire(held: Held): Promise<void> {
    this.#drop(held);
    if (this.#isStillOurs(held)) await held.call.abandon("expire");
    else held.call.release();
  }

  #isStillOurs({ key }: Held): boolean {
    try {
      return this.#shared?.store.withdrawTicket(key) ?? true;
    } catch {
      return false; // A later sweep logs it.
    }
  }

  #drop(held: Held): void {
    clearTimeout(held.expiry);
    this.#held.delete(held);
  }

  /** An answer counts only for the very call that was shown, however its JSON is spaced or ordered. */
  #bind(key: string, { name, arguments: given }: CallRequest): string {
    const read = readArguments(given, true);
    return hashText(canonicalJson([this.#caller, key, name, "invalid" in read ? read.invalid : read.values]));
  }
}
