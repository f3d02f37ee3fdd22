import {
  type CallContext,
  environmentOf,
  type JsonObject,
  type OpenContext,
  type ToolOutput,
} from "@crystal-tools/contract/runner";
import type { Connection } from "./client/connection.ts";
import { untilAborted } from "./client/until-aborted.ts";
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
  readonly started: Promise<void>;
  /** Those that wait for its start, or for an answer. */
  calls: number;
}

/** A set's one server. It starts with the first call, and again once it has ended or is out of date. */
export class Server {
  readonly #options: ServerOptions;
  #current: Run | undefined;
  /** The current run, and any earlier one that is still finishing its calls. */
  readonly #runs = new Set<Run>();
  /** Calls take turns at making sure of a server, so that they start only one. */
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
      await untilAborted(run.started, signal);
      const current = (await untilAborted(run.connection.tools(), signal)).get(tool.name);
      if (current && isAsPinned(tool, current, run.connection)) return await run.connection.call(tool, args, call);
      // What the server says now is not repeated, since no operator has read it.
      const change = current ? "has changed this tool since it was pinned" : "no longer has this tool";
      return { failed: true, text: `The MCP server ${change}, so the call was not sent. ${this.#pinAdvice()}` };
    } catch (error) {
      if (mayRetry && run?.connection.hasExpired(error)) return await this.call(tool, args, call, false);
      // A call that was stopped while it waited has no run of its own, but the server's last words may say why.
      const connection = (run ?? (signal.aborted ? this.#current : undefined))?.connection;
      if (!connection) return { failed: true, text: signal.aborted ? "" : (error as Error).message };
      const output = connection.failure(error, signal);
      if (!connection.isUpgraded(error)) return output;
      return { ...output, text: `${output.text}\nIt seems to speak another protocol now. ${this.#pinAdvice()}` };
    } finally {
      turn.then((joined) => this.#leave(joined)).catch(() => {});
    }
  }

  async close(): Promise<void> {
    await this.#lastTurn;
    await Promise.all([...this.#runs].map((run) => run.connection.close()));
  }

  #pinAdvice(): string {
    return `The operator can review that and pin it again: crystal-tools pin ${this.#options.set}`;
  }

  /** Counts the call in with a server that is fit to take it. */
  async #join({ env, signal }: CallContext): Promise<Run> {
    const { endpoint, era, secrets } = this.#options;
    const context = { ...this.#options.context, ...(env && { env }) };
    const launch = await endpoint.prepare(context);
    const stamp = JSON.stringify([launch.stamp, ...secrets.map((name) => environmentOf(context)[name])]);

    const turn = this.#lastTurn.then(async () => {
      signal.throwIfAborted();
      let run = this.#current;
      if (run?.stamp !== stamp || !(await isFit(run))) {
        this.#current = undefined;
        if (run?.calls === 0) await this.#end(run);
        run = start(await connect(launch, era, secrets, context), stamp);
        this.#runs.add((this.#current = run));
      }
      run.calls++;
      return run;
    });
    this.#lastTurn = turn.catch(() => {});
    return turn;
  }

  async #leave(run: Run): Promise<void> {
    if (--run.calls === 0 && (run.connection.isStarting || run !== this.#current)) await this.#end(run);
  }

  async #end(run: Run): Promise<void> {
    await run.connection.close();
    this.#runs.delete(run);
  }
}

/** A start belongs to no one call. It goes on until the last of them has left. */
function start(connection: Connection, stamp: string): Run {
  const started = connection.start();
  started.catch(() => {});
  return { connection, stamp, started, calls: 0 };
}

/** A server with a live call may only be busy, so it is not asked to prove that it answers. */
async function isFit({ connection, calls }: Run): Promise<boolean> {
  return calls > 0 ? connection.isOpen : connection.isUsable();
}

/** The lock holds no secret. Whoever made it had other secrets than ours, and one of ours may be a word in it. */
function isAsPinned(pinned: Definition, current: Definition, connection: Connection): boolean {
  return isUnchanged(pinned, current) || isUnchanged(connection.redacted(pinned), connection.redacted(current));
}
