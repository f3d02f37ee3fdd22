import { Countdown } from "@crystal-tools/files";
import { LoadFailure } from "../load-failure.ts";
import { type Exports, LOADING, type Message, type Request, workId } from "../protocol.ts";
import { shortened } from "./bounded-log.ts";
import type { Activity, Guest, Listener } from "./guest.ts";
import { readExports, thrownIn } from "./replies.ts";

interface Pending extends Activity {
  readonly resolve: (reply: unknown) => void;
  readonly reject: (error: Error) => void;
  readonly signal?: AbortSignal;
  onAbort?: () => void;
}

const LOAD_SECONDS = 10;
const GRACE_MS = 1000;
const PULSE_MS = 50;

/** One life of a set's context, from loading until it is stopped or dies. */
export class LiveContext implements Listener {
  readonly running: Map<number, Pending> = new Map();
  /** Absent until it has been launched. */
  guest: Guest | undefined;
  /** The aborted work that has yet to settle, each with the countdown that will end the context. */
  readonly #overdue = new Map<number, Countdown>();
  /** Resolves once no aborted work is overdue. */
  #doubt: PromiseWithResolvers<void> | undefined;
  /** Keeps the process alive while work is under way, and notices a death that is not announced. */
  #pulse: NodeJS.Timeout | undefined;
  #stopped: Promise<void> | undefined;
  /** Resolves once no work is under way. */
  #idle: PromiseWithResolvers<void> | undefined;
  #requests = 0;

  get ended(): boolean {
    const fault = this.#stopped ? undefined : this.guest?.fault();
    if (fault) this.died(fault);
    return this.#stopped !== undefined;
  }

  /** While aborted work may yet end this context, a promise of the outcome. New work should wait for it. */
  get inDoubt(): Promise<void> | undefined {
    return this.#doubt?.promise;
  }

  /** Rejects with a `LoadFailure`, once the guest has stopped. */
  async load(launch: (listener: Listener) => Promise<Guest>, types: readonly string[] | undefined): Promise<Exports> {
    let limit: Countdown | undefined;
    try {
      this.guest = await launch(this);
      if (this.#stopped) this.#stopped = this.guest.stop();
      const tooSlow = `loading took more than ${LOAD_SECONDS} seconds. Leave slow work until a tool is called.`;
      limit = new Countdown(LOAD_SECONDS * 1000, () => void this.stop(tooSlow));
      const reply = await this.#request(LOADING, { type: "load", types }, { kind: "loading" });
      const thrown = thrownIn(reply);
      if (thrown) throw new LoadFailure(thrown);
      return readExports(reply);
    } catch (error) {
      await this.stop();
      throw error instanceof LoadFailure ? error : new LoadFailure((error as Error).message);
    } finally {
      limit?.stop();
    }
  }

  /** Resolves with the guest's reply. Rejects if the context ends first. */
  run(request: Request, activity: Activity, signal?: AbortSignal): Promise<unknown> {
    return this.#request(workId(++this.#requests, activity.readOnly === true), request, activity, signal);
  }

  /** Resolves once the guest is free to start new work, or there is no other work that could be keeping it busy. */
  async ping(): Promise<void> {
    await this.run({ type: "ping" }, { kind: "ping" }).catch(() => {});
  }

  replied(id: unknown, reply: unknown): void {
    const advised = this.#withAdvice(reply);
    this.#settle(id as number)?.resolve(advised);
  }

  progressed(id: unknown, message: unknown): void {
    if (typeof message === "string") this.running.get(id as number)?.progress?.(shortened(message));
  }

  died(reason: string): void {
    void this.stop(this.running.has(LOADING) ? reason : `The set's context ended: ${reason}`);
  }

  /** Fails the work under way with this message. */
  stop(message = "The set was closed."): Promise<void> {
    if (this.#stopped) return this.#stopped;
    this.#stopped = this.guest?.stop() ?? Promise.resolve();
    for (const id of this.running.keys()) this.#settle(id)?.reject(new Error(message));
    return this.#stopped;
  }

  async stopWhenIdle(): Promise<void> {
    while (this.running.size > 0) await (this.#idle = Promise.withResolvers()).promise;
    await this.stop();
  }

  #request(id: number, request: Request, activity: Activity, signal?: AbortSignal): Promise<unknown> {
    return new Promise((resolve, reject) => {
      if (this.#stopped) throw new Error("The set was closed.");
      signal?.throwIfAborted();
      // Sent first, so that the guest wakes while the work is recorded. No reply can arrive before that is done.
      this.#send(id, request);
      const pending: Pending = { ...activity, resolve, reject, signal };
      this.running.set(id, pending);
      this.#pulse = this.#pulse?.ref() ?? setInterval(() => this.#beat(), PULSE_MS);
      if (!signal) return;
      pending.onAbort = () => this.#abort(id, activity.kind, signal.reason);
      signal.addEventListener("abort", pending.onAbort);
    });
  }

  #send(id: number, message: Message): void {
    this.guest?.send(JSON.stringify([id, message]));
  }

  #withAdvice(reply: unknown): unknown {
    const thrown = thrownIn(reply);
    const advice = thrown && this.guest?.adviceOn?.(thrown);
    return advice ? { thrown: { ...thrown, message: `${thrown.message.replace(/\.$/, "")}. ${advice}` } } : reply;
  }

  #beat(): void {
    const onlyPings = this.running.values().every(({ kind }) => kind === "ping");
    if (onlyPings) for (const id of this.running.keys()) this.replied(id, "");
    if (!this.ended && this.running.size > 0) return;
    clearInterval(this.#pulse);
    this.#pulse = undefined;
  }

  #abort(id: number, kind: Activity["kind"], reason: Partial<Error> | undefined): void {
    const timedOut = reason?.name === "TimeoutError";
    const what = `${kind === "classifier" ? "pre-classifier" : "call"} ${timedOut ? "timed out" : "was cancelled"}`;
    this.#send(id, { type: "abort", name: timedOut ? "TimeoutError" : "AbortError", message: `The ${what}.` });
    this.#doubt ??= Promise.withResolvers();
    const end = (): void => this.died(`a ${what}, and did not stop within a second.`);
    this.#overdue.set(id, new Countdown(GRACE_MS, end));
    // A classifier has nothing to tidy up. Unless it holds the thread, it need not cost the set its state and calls.
    if (kind === "classifier") void this.ping().then(() => this.#settle(id)?.reject(new Error(`The ${what}.`)));
  }

  #settle(id: number): Pending | undefined {
    const pending = this.running.get(id);
    if (!pending) return undefined;
    this.running.delete(id);
    if (pending.onAbort) pending.signal?.removeEventListener("abort", pending.onAbort);
    this.guest?.onRightsEnded?.();
    if (this.running.size === 0) {
      // The timer stays until its next beat, so that a run of calls shares one.
      this.#pulse?.unref();
      this.#idle?.resolve();
    }

    this.#overdue.get(id)?.stop();
    if (this.#overdue.delete(id) && this.#overdue.size === 0) {
      this.#doubt?.resolve();
      this.#doubt = undefined;
    }
    return pending;
  }
}
