import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { Agent, request } from "node:http";
import { text as readText } from "node:stream/consumers";
import { type Reply, textOf } from "../client.ts";
import type { Scratch } from "../scratch.ts";

/** Starts an MCP server that prints its URL, and calls it over kept-alive connections. */
export class HttpClient implements AsyncDisposable {
  readonly #child: ChildProcess;
  readonly #url: Promise<string>;
  readonly #headers: Readonly<Record<string, string>>;
  readonly #agent = new Agent({ keepAlive: true });
  #lastId = 0;

  constructor(nodeArguments: readonly string[], { env, workspace }: Scratch, token: string) {
    const child = spawn(process.execPath, nodeArguments, { cwd: workspace, env, stdio: ["ignore", "ignore", "pipe"] });
    this.#child = child;
    this.#headers = {
      authorization: `Bearer ${token}`,
      accept: "application/json, text/event-stream",
      "content-type": "application/json",
      "mcp-protocol-version": "2025-06-18",
    };
    this.#url = new Promise((resolve, reject) => {
      let said = "";
      child.on("exit", () => reject(new Error(`The server exited. ${said}`)));
      child.stderr.on("data", (chunk) => {
        const url = /http:\S+\/mcp/.exec((said += chunk));
        if (url) resolve(url[0]);
      });
    });
  }

  async call(name: string, args: object): Promise<string> {
    const message = { jsonrpc: "2.0", id: ++this.#lastId, method: "tools/call", params: { name, arguments: args } };
    const sent = request(await this.#url, { method: "POST", headers: this.#headers, agent: this.#agent });
    const [response] = await once(sent.end(JSON.stringify(message)), "response");
    // The reply is the body, or the one event in it.
    const body = await readText(response);
    return textOf(JSON.parse(body.slice(body.indexOf("{"))) as Reply);
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.#agent.destroy();
    if (this.#child.kill()) await once(this.#child, "exit");
  }
}
