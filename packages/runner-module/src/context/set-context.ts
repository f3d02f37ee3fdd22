import type { CallContext, ClassifyContext, JsonObject, ToolOutput } from "@crystal-tools/contract/runner";
import type { LimitFunction } from "p-limit";
import type { Exports, Facts, Request } from "../protocol.ts";
import { type DriftCheck, driftBetween } from "./drift.ts";
import type { Activity, Guest, Listener } from "./guest.ts";
import { LiveContext } from "./live-context.ts";
import { ReadWriteLock } from "./read-write-lock.ts";
import { readJson, readOutput } from "./replies.ts";
import { whileUntimed } from "./untimed.ts";

interface Options {
  readonly types: readonly string[] | undefined;
  readonly loads: LimitFunction;
  /** The definitions that the catalog was given, if they came from the cache. */
  readonly known: Exports | undefined;
  readonly launch: (listener: Listener) => Promise<Guest>;
  /** Hears definitions that are not the known ones. */
  readonly onExports: (exports: Exports) => void;
}

/** A set's one context: started when first needed, shared by its calls, and replaced when it ends or is outdated. */
export class SetContext {
  readonly #options: Options;
  /** A restricted call holds it alone. */
  readonly #lock = new ReadWriteLock();
  /** Outdated contexts that are finishing their calls. */
  readonly #retired = new Set<LiveContext>();
  #known: Exports | undefined;
  #checkDrift: DriftCheck | undefined;
  #live: LiveContext | undefined;
  #loading: Promise<Exports> | undefined;
  #closed = false;

  constructor(options: Options) {
    this.#options = options;
    this.#known = options.known;
  }

  /** Starts a fresh context, unless one is already starting. */
  load(): Promise<Exports> {
    this.#loading ??= this.#start().finally(() => {
      this.#loading = undefined;
    });
    return this.#loading;
  }

  classify(tool: string, args: JsonObject, call: ClassifyContext): Promise<unknown> {
    const request: Request = { type: "classify", tool, args, facts: factsOf(call, "", "") };
    const activity: Activity = { kind: "classifier", access: call.access, args };
    return this.#use(tool, activity, call, (live) => live.run(request, activity, call.signal).then(readJson));
  }

  async invoke(tool: string, readOnly: boolean, args: JsonObject, call: CallContext): Promise<ToolOutput> {
    const { global, project } = call.dataDirectories();
    const { images, textLimit, access, progress, signal, watchHosts } = call;
    const request: Request = { type: "invoke", tool, args, facts: factsOf(call, global, project), images, textLimit };
    const kind = call.restricted ? "restricted" : "ordinary";
    const activity: Activity = { kind, readOnly, access, args, progress, watchHosts };
    return await this.#use(tool, activity, call, async (live) => {
      const output = await live.run(request, activity, signal).then(readOutput, (error: Error): ToolOutput => {
        if (signal.aborted) throw error;
        return { text: error.message, failed: true };
      });
      const voided = live.guest?.voided?.();
      if (voided) return { text: voided, failed: true };
      const footer = live.guest?.footer?.(output.failed === true, output.text ?? "");
      return footer ? { ...output, footer } : output;
    });
  }

  async close(): Promise<void> {
    this.#closed = true;
    await Promise.all([this.#live, ...this.#retired].map(async (live) => live?.stop()));
    // A guest that was still being launched is stopped by its load.
    await this.#loading?.catch(() => {});
  }

  /** Waits for the lock and for a sound context, off the call's clock, and then starts `work` at once. */
  async #use<T>(
    tool: string,
    { kind }: Activity,
    call: ClassifyContext,
    work: (live: LiveContext) => Promise<T>,
  ): Promise<T> {
    const exclusive = kind === "restricted";
    if (!this.#lock.tryAcquire(exclusive)) await call.untimed(this.#lock.acquire(exclusive, call.signal));
    try {
      if (this.#loading || this.#live?.guest?.isOutdated) await whileUntimed(call, this.#retireIfOutdated());
      let live = this.#usable();
      if (kind === "classifier" && live && live.running.size > 0) {
        // The time that other calls keep the context busy is not the classifier's.
        await whileUntimed(call, live.ping());
        live = this.#usable();
      }
      for (; !live; live = this.#usable()) await whileUntimed(call, this.#live?.inDoubt ?? this.load());
      this.#checkDrift?.(tool, kind !== "classifier");
      return await work(live);
    } finally {
      this.#lock.release();
    }
  }

  #usable(): LiveContext | undefined {
    const live = this.#live;
    return live && !this.#loading && !live.ended && !live.inDoubt ? live : undefined;
  }

  /** The calls under way finish where they are, so that none of them holds up the next. */
  async #retireIfOutdated(): Promise<void> {
    await this.#loading;
    const live = this.#live;
    if (!live || live.ended || !(await live.guest?.isOutdated?.()) || live !== this.#live) return;
    this.#live = undefined;
    this.#retired.add(live);
    const wasIdle = live.running.size === 0;
    const stopped = live.stopWhenIdle().then(() => this.#retired.delete(live));
    // It may hold a port or a lock that its successor needs.
    if (wasIdle) await stopped;
  }

  async #start(): Promise<Exports> {
    const { loads, launch, types, onExports } = this.#options;
    await this.#live?.stop();
    const exports = await loads(() => {
      if (this.#closed) throw new Error("The set was closed.");
      this.#live = new LiveContext();
      return this.#live.load(launch, types);
    });
    this.#checkDrift = this.#known && driftBetween(this.#known, exports);
    if (!this.#known || this.#checkDrift) onExports(exports);
    this.#known ??= exports;
    return exports;
  }
}

function factsOf(call: ClassifyContext, globalDataDirectory: string, projectDataDirectory: string): Facts {
  const { workspaceRoot, sessionId, caller, approval, callId } = call;
  return { workspaceRoot, sessionId, caller, approval, callId, globalDataDirectory, projectDataDirectory };
}
