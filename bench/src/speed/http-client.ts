import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { Agent, type IncomingMessage, request } from "node:http";
import { text as readText } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { type Reply, textOf } from "../client.ts";
import type { Scratch } from "../scratch.ts";

/** Starts an MCP server, and calls it over kept-alive connections. It needs `url` only if it does not print its own. */
export class HttpClient implements AsyncDisposable {
  readonly #child: ChildProcess;
  readonly #url: Promise<string>;
  readonly #headers: Record<string, string>;
  readonly #agent = new Agent({ keepAlive: true });
  #lastId = 0;

  constructor(nodeArguments: readonly string[], { env, workspace }: Scratch, token: string, url?: string) {
    const child = spawn(process.execPath, nodeArguments, { cwd: workspace, env, stdio: ["ignore", "ignore", "pipe"] });
    this.#child = child;
    this.#headers = {
      authorization: `Bearer ${token}`,
      accept: "application/json, text/event-stream",
      "content-type": "application/json",
      "mcp-protocol-version": "2025-06-18",
    };
    this.#url = new Promise((resolve, reject) => {
      if (url) resolve(url);
      let said = "";
      child.on("exit", () => reject(new Error(`The server exited. ${said}`)));
      child.stderr.on("data", (chunk) => {
        const printed = /http:\S+\/mcp/.exec((said += chunk));
        if (printed) resolve(printed[0]);
      });
    });
  }

  /** Waits for the server to listen, and opens a session. */
  async initialize(): Promise<void> {
    const params = { protocolVersion: "2025-06-18", capabilities: {}, clientInfo: { name: "bench", version: "1.0.0" } };
    let response: IncomingMessage | undefined;
    while (!response) {
      response = await this.#post({ id: ++this.#lastId, method: "initialize", params }).catch((error) => {
        if (error.code !== "ECONNREFUSED" || this.#child.exitCode !== null) throw error;
        return sleep(50, undefined);
      });
    }
    this.#headers["mcp-session-id"] = String(response.resume().headers["mcp-session-id"]);
    (await this.#post({ method: "notifications/initialized" })).resume();
  }

  /** With `token`, as another caller. */
  async call(name: string, args: object, token?: string): Promise<string> {
    const message = { id: ++this.#lastId, method: "tools/call", params: { name, arguments: args } };
    const response = await this.#post(message, token ? { authorization: `Bearer ${token}` } : {});
    // The reply is the body, or the one event in it.
    const body = await readText(response);
    return textOf(JSON.parse(body.slice(body.indexOf("{"))) as Reply);
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.#agent.destroy();
    if (this.#child.kill()) await once(this.#child, "exit");
  }

  async #post(message: object, more: object = {}): Promise<IncomingMessage> {
    const sent = request(await this.#url, {
      method: "POST",
      headers: { ...this.#headers, ...more },
      agent: this.#agent,
    });
    const [response] = await once(sent.end(JSON.stringify({ jsonrpc: "2.0", ...message })), "response");
    return response;
  }
}
