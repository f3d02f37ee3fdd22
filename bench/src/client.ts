import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { CLI, program } from "./programs.ts";
import type { Scratch } from "./scratch.ts";

export interface Reply {
  readonly id?: number;
  readonly method?: string;
  readonly error?: { readonly message: string };
  readonly result?: {
    readonly tools?: readonly unknown[];
    readonly content?: readonly { readonly text?: string }[];
    readonly isError?: boolean;
  };
}

/** What `programs/gauge.cjs` reports. */
export interface Reading {
  readonly residentMb: number;
  readonly peakMb: number;
  readonly heapMb: number;
  readonly descriptors: number;
}

export const SERVE = [CLI, "serve"];
/** `serve`, able to answer `gauge()`. */
export const GAUGED_SERVE = ["--expose-gc", "--require", program("gauge.cjs"), ...SERVE];

const EXIT_PATIENCE_MS = 10_000;
const STDERR_KEPT = 2000;

/**
 * Starts an MCP server under Node and talks to it. The SDK's client would check every message, taking time from the
 * server on a small machine, and would hide a reply that nobody asked for.
 */
export class Client implements AsyncDisposable {
  /** Hears notifications, and replies that no request is waiting for. */
  onUnasked: (message: Reply) => void = () => {};
  readonly #child: ChildProcessWithoutNullStreams;
  readonly #waiting = new Map<number, (reply: Reply) => void>();
  readonly #exited: Promise<unknown[]>;
  #stderr = "";
  #lastId = 0;

  constructor(nodeArguments: readonly string[], { env, workspace }: Pick<Scratch, "env" | "workspace">) {
    const channel = nodeArguments.includes(program("gauge.cjs")) ? (["ipc"] as const) : [];
    const child = spawn(process.execPath, nodeArguments, {
      cwd: workspace,
      env,
      stdio: ["pipe", "pipe", "pipe", ...channel],
    }) as ChildProcessWithoutNullStreams;
    this.#child = child;
    // A server that has died fails each request with its last words, which say more than EPIPE.
    child.stdin.on("error", () => {});
    child.stderr.on("data", (chunk) => (this.#stderr = `${this.#stderr}${chunk}`.slice(-STDERR_KEPT)));
    createInterface({ input: child.stdout }).on("line", (line) => this.#receive(JSON.parse(line) as Reply));
    this.#exited = once(child, "exit");
    child.on("close", () => {
      for (const id of this.#waiting.keys()) this.#receive({ id, error: { message: `It exited. ${this.#stderr}` } });
    });
  }

  get pid(): number {
    return this.#child.pid as number;
  }

  get isRunning(): boolean {
    return this.#child.exitCode === null && this.#child.signalCode === null;
  }

  async initialize(): Promise<void> {
    const clientInfo = { name: "bench", version: "1.0.0" };
    resultOf(await this.request("initialize", { protocolVersion: "2025-06-18", capabilities: {}, clientInfo }).reply);
    this.notify("notifications/initialized");
  }

  async countTools(): Promise<number> {
    return resultOf(await this.request("tools/list").reply).tools?.length ?? 0;
  }

  /** Gives the text of a call that must succeed. */
  async call(name: string, args: object): Promise<string> {
    const reply = await this.request("tools/call", { name, arguments: args }).reply;
    if (resultOf(reply).isError) throw new Error(`${name} failed: ${textOf(reply)}`);
    return textOf(reply);
  }

  request(method: string, params: object = {}): { id: number; reply: Promise<Reply> } {
    const id = ++this.#lastId;
    this.#send({ id, method, params });
    return { id, reply: new Promise((resolve) => this.#waiting.set(id, resolve)) };
  }

  /** Like `request`, with parameters that are JSON already. */
  requestRaw(method: string, params: Buffer): Promise<Reply> {
    const id = ++this.#lastId;
    for (const part of [`{"jsonrpc":"2.0","id":${id},"method":"${method}","params":`, params, "}\n"]) {
      this.#child.stdin.write(part);
    }
    return new Promise((resolve) => this.#waiting.set(id, resolve));
  }

  /** Resolves once all that was written so far has left this process. */
  sent(): Promise<unknown> {
    return new Promise((resolve) => this.#child.stdin.write("", resolve));
  }

  notify(method: string, params: object = {}): void {
    this.#send({ method, params });
  }

  async gauge(): Promise<Reading> {
    this.#child.send("gauge");
    const [reading] = await Promise.race([once(this.#child, "message"), this.#exited]);
    if (!this.isRunning) throw new Error(`The server exited. ${this.#stderr}`);
    return reading as Reading;
  }

  /** Hangs up, and gives the exit status. A server that then stays is killed, and has none. */
  async close(): Promise<number | null> {
    this.#child.stdin.end();
    const timer = setTimeout(() => this.#child.kill("SIGKILL"), EXIT_PATIENCE_MS);
    await this.#exited;
    clearTimeout(timer);
    return this.#child.exitCode;
  }

  async [Symbol.asyncDispose](): Promise<void> {
    // FastMCP does not always exit when its input ends.
    this.#child.kill();
    await this.close();
  }

  #send(message: object): void {
    this.#child.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);
  }

  #receive(message: Reply): void {
    const id = message.method === undefined ? message.id : undefined;
    const resolve = id === undefined ? undefined : this.#waiting.get(id);
    if (!resolve) return this.onUnasked(message);
    this.#waiting.delete(id as number);
    resolve(message);
  }
}

export function textOf({ result, error }: Reply): string {
  return error?.message ?? result?.content?.[0]?.text ?? "";
}

function resultOf({ result, error }: Reply): NonNullable<Reply["result"]> {
  if (!result) throw new Error(`The server gave no result: ${error?.message}`);
  return result;
}
