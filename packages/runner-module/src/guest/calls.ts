import { defineTool, type InvokeContext, type ModuleTool } from "@crystal-tools/contract";
import { invokeTool } from "@crystal-tools/contract/adapter";
import { CONTRACT, type Facts, type Link, type Message, type Reply, type Request } from "../protocol.ts";
import { describeThrown, traceOf } from "../thrown.ts";
import { describeTool, findTools } from "./exports.ts";
import { replyOf } from "./output.ts";

/** What differs between an isolate and a process. */
interface Isolation {
  runBundle(link: Link): Promise<void>;
  builtin(name: string): unknown;
  reply(id: number, reply: Reply): void;
  progress(id: number, message: string): void;
  log(text: string): void;
}

/** A call gets a controller only once it reads its signal or is aborted. */
interface Work {
  readonly id: number;
  controller?: AbortController;
}

/** The guest's side of loading and calling, the same under either isolation. */
export class Calls {
  readonly #running = new Map<number, Work>();
  readonly #tools = new Map<string, ModuleTool>();
  readonly #isolation: Isolation;

  constructor(isolation: Isolation) {
    this.#isolation = isolation;
  }

  receive(id: number, message: Message): void {
    if (message.type === "abort") {
      const work = this.#running.get(id);
      if (work) (work.controller ??= new AbortController()).abort(new DOMException(message.message, message.name));
      return;
    }
    const work = { id };
    this.#running.set(id, work);
    this.#answer(message, work).then(
      (reply) => this.#finish(id, reply),
      (error: unknown) => this.fail(id, error),
    );
  }

  isRunning(id: number): boolean {
    return this.#running.has(id);
  }

  /** Ends the work with an error, if it is still under way. */
  fail(id: number, error: unknown): void {
    this.#finish(id, { thrown: describeThrown(error) });
  }

  #finish(id: number, reply: Reply): void {
    if (!this.#running.delete(id)) return;
    try {
      this.#isolation.reply(id, reply);
    } catch (error) {
      this.#isolation.reply(id, { thrown: describeThrown(error) });
    }
  }

  async #answer(request: Request, work: Work): Promise<Reply> {
    if (request.type === "ping") return "";
    if (request.type === "load") return this.#load(request.types);

    const tool = this.#tools.get(request.tool) as ModuleTool;
    const context = this.#contextOf(request.facts, work);
    try {
      if (request.type === "classify") return JSON.stringify((await tool.classify?.(request.args, context)) ?? null);
      return replyOf(await invokeTool(tool, request.args, context, request.images), request.textLimit);
    } catch (error) {
      if (error instanceof Error && !work.controller?.signal.aborted) this.#isolation.log(traceOf(error));
      throw error;
    }
  }

  #contextOf(facts: Facts, work: Work): InvokeContext {
    return {
      ...facts,
      progress: (message) => this.#isolation.progress(work.id, String(message)),
      get signal() {
        return (work.controller ??= new AbortController()).signal;
      },
    };
  }

  async #load(types: readonly string[] | undefined): Promise<string> {
    let namespace = {};
    await this.#isolation.runBundle({
      provide: (name) => (name === CONTRACT ? { defineTool } : this.#isolation.builtin(name)),
      exported: (all) => {
        namespace = all;
      },
    });
    const tools = Array.from(findTools(namespace, types), ([tool, exportedAs]) => {
      this.#tools.set(tool.name, tool);
      return describeTool(tool, exportedAs);
    });
    return JSON.stringify({ names: Object.keys(namespace), tools });
  }
}
