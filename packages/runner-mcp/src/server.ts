import type { CallContext, JsonObject, OpenContext, ToolOutput } from "@crystal-tools/contract/runner";
import type { Connection } from "./client/connection.ts";
import { connect } from "./connect.ts";
import type { Endpoint } from "./endpoint/endpoint.ts";
import { type Definition, type Era, isUnchanged } from "./lock/definition.ts";

export interface ServerOptions {
  readonly set: string;
  readonly endpoint: Endpoint;
  readonly era: Era;
  readonly secrets: readonly string[];
  readonly context: OpenContext;
}

interface Run {
  readonly connection: Connection;
  readonly stamp: string;
  calls: number;
}

/** A set's one server. It starts with the first call, and again once it has ended or is out of date. */
export class Server {
  readonly #options: ServerOptions;
  #current: Run | undefined;
  /** The current run, and any earlier one that is still finishing its calls. */
  readonly #runs = new Set<Run>();
  /** Calls take turns at making sure of a server, so each start is under the timeout of the call that needs it. */
  #lastTurn: Promise<unknown> = Promise.resolve();

  constructor(options: ServerOptions) {
    this.#options = options;
  }

  async call(tool: Definition, args: JsonObject, call: CallContext, mayRetry = true): Promise<ToolOutput> {
    const { signal } = call;
    const turn = this.#join(call);
    let run: Run | undefined;
    try {
      run = await untilAborted(turn, signal);
      const current = (await untilAborted(run.connection.tools(), signal)).get(tool.name);
      if (current && isAsPinned(tool, current, run.connection)) return await run.connection.call(tool, args, call);
      // What the server says now is not repeated, since no operator has read it.
      const advice = `The operator can review that and pin it again: crystal-tools pin ${this.#options.set}`;
      const change = current ? "has changed this tool since it was pinned" : "no longer has this tool";
      return { failed: true, text: `The MCP server ${change}, so the call was not sent. ${advice}` };
    } catch (error) {
      if (mayRetry && run?.connection.hasExpired(error)) return await this.call(tool, args, call, false);
      if (error instanceof NotStarted) return error.connection.failure(error.cause, signal);
      // A call that was stopped while it waited has no run of its own, but the server's last words may say why.
      const connection = (run ?? (signal.aborted ? this.#current : undefined))?.connection;
      return (
        connection?.failure(error, signal) ?? { failed: true, text: signal.aborted ? "" : (error as Error).message }
      );
    } finally {
      turn.then((joined) => this.#leave(joined)).catch(() => {});
    }
  }

  async close(): Promise<void> {
    await this.#lastTurn;
    await Promise.all([...this.#runs].map((run) => run.connection.close()));
  }

  /** Counts the call in with a server that is fit to take it. */
  async #join({ env, signal }: CallContext): Promise<Run> {
    const { endpoint, era, secrets } = this.#options;
    const context = { ...this.#options.context, ...(env && { env }) };
    const launch = await endpoint.prepare(context);

    const turn = this.#lastTurn.then(async () => {
      signal.throwIfAborted();
      let run = this.#current;
      if (run?.stamp !== launch.stamp || !(await run.connection.isUsable())) {
        this.#current = undefined;
        if (run?.calls === 0) await this.#end(run);
        run = { connection: await connect(launch, era, secrets, context), stamp: launch.stamp, calls: 0 };
        this.#runs.add((this.#current = run));
        const { connection } = run;
        await connection.start(signal).catch((cause: unknown) => Promise.reject(new NotStarted(connection, cause)));
      }
      run.calls++;
      return run;
    });
    this.#lastTurn = turn.catch(() => {});
    return turn;
  }

  async #leave(run: Run): Promise<void> {
    if (--run.calls === 0 && run !== this.#current) await this.#end(run);
  }

  async #end(run: Run): Promise<void> {
    await run.connection.close();
    this.#runs.delete(run);
  }
}

/** The lock holds no secret. Whoever made it had other secrets than ours, and one of ours may be a word in it. */
function isAsPinned(pinned: Definition, current: Definition, connection: Connection): boolean {
  return isUnchanged(pinned, current) || isUnchanged(connection.redacted(pinned), connection.redacted(current));
}

class NotStarted extends Error {
  readonly connection: Connection;

  constructor(connection: Connection, cause: unknown) {
    super("The server did not start.", { cause });
    this.connection = connection;
  }
}

function untilAborted<T>(work: Promise<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason);
    if (signal.aborted) abort();
    signal.addEventListener("abort", abort);
    void work.then(resolve, reject).finally(() => signal.removeEventListener("abort", abort));
  });
}
