import type { CallContext, JsonObject, JsonValue, ToolOutput } from "@crystal-tools/contract/runner";
import type { Redactor } from "@crystal-tools/output";
import { MAX_DEPTH, nestsDeeperThan } from "@crystal-tools/schema";
import type { Progress, Tool } from "@modelcontextprotocol/client";
import { type Definition, definitionsIn, type Era } from "../lock/definition.ts";
import { LenientClient } from "./client.ts";
import { describeServerError, isAnswer, isTurnedDown, isUpgraded, signInNeededIn } from "./errors.ts";
import { describeProgress, toOutput } from "./result.ts";
import type { ServerTransport } from "./transport.ts";

/** The longest that a timer can wait. The set's `timeoutSeconds` arrives as a signal, and replaces the SDK's minute. */
const NO_TIMEOUT = 2 ** 31 - 1;
/** How long a server that left a call unanswered gets to show that it still answers. */
const HEALTH_CHECK_MS = 3000;
const MAX_LISTINGS = 3;

/** One run of a server, or one session with a remote one. */
export class Connection {
  /** Stays so if the start fails. */
  isStarting = true;
  readonly #transport: ServerTransport;
  /** Each new token of a sign-in makes a new one. */
  readonly #redactor: () => Redactor;
  readonly #client: LenientClient;
  /** Absent until they are listed, and again once the server says that they have changed. */
  #tools: Promise<Map<string, Definition>> | undefined;
  #health: "good" | "doubtful" | "lost" = "good";
  #closing: Promise<void> | undefined;

  constructor(transport: ServerTransport, era: Era, redactor: () => Redactor) {
    this.#transport = transport;
    this.#redactor = redactor;
    this.#client = new LenientClient(era, () => (this.#tools = undefined));
  }

  /** Shakes hands and lists the tools. If that fails or `signal` aborts, the server is ended. */
  async start(signal?: AbortSignal): Promise<void> {
    const stop = (): void => void this.close();
    signal?.addEventListener("abort", stop);
    try {
      signal?.throwIfAborted();
      await this.#client.connect(this.#transport, { timeout: NO_TIMEOUT });
      // Without that stream we would not hear of a change.
      void this.#client.autoOpenedSubscription?.closed.then(() => (this.#health = "lost"));
      await this.tools();
      this.isStarting = false;
    } catch (error) {
      await this.close();
      throw error;
    } finally {
      signal?.removeEventListener("abort", stop);
    }
  }

  /** The server's definitions as they are now. They may hold secrets. */
  async tools(): Promise<Map<string, Definition>> {
    // They may change while they are listed. If they never hold still, the next call lists them again.
    for (let listings = 1; ; listings++) {
      const listing = (this.#tools ??= this.#list());
      const tools = await listing;
      if (this.#tools === listing || listings === MAX_LISTINGS) return tools;
    }
  }

  otherFeatures(): Promise<string[]> {
    return this.#client.otherFeatures({ timeout: HEALTH_CHECK_MS });
  }

  /** What the server tells a model of all its tools, as it may be stored or shown. */
  get instructions(): string | undefined {
    return this.#redactor().text(this.#client.getInstructions()?.trim() ?? "") || undefined;
  }

  /** A definition as it may be stored or shown. */
  redacted(definition: Definition): Definition {
    return this.#redactor().json(definition) as Definition;
  }

  /** Rejects with what `failure` describes. */
  async call(tool: Definition, args: JsonObject, { signal, progress, traceparent }: CallContext): Promise<ToolOutput> {
    const onprogress = progress && ((step: Progress): void => progress(this.#redactor().text(describeProgress(step))));
    // The definition lets the SDK copy arguments into headers where the schema asks. The host checks the data.
    const toolDefinition = { name: tool.name, inputSchema: tool.inputSchema } as Tool;
    const options = { signal, onprogress, toolDefinition, timeout: NO_TIMEOUT };
    const params = { name: tool.name, arguments: args, ...(traceparent && { _meta: { traceparent } }) };
    const output = toOutput(await this.#client.resultOf(params, options), this.#redactor());
    return this.#voided() ?? { ...output, footer: this.#transport.footer?.(output.failed === true, output.text ?? "") };
  }

  /** The output of a start or a call that did not succeed. The host says so itself if it stopped the call. */
  failure(error: unknown, signal: AbortSignal): ToolOutput {
    const voided = this.#voided();
    if (voided) return voided;
    if ((isAnswer(error) || signInNeededIn(error)) && !signal.aborted) {
      const text = describeServerError(error, this.#redactor());
      return { failed: true, text, footer: this.#transport.footer?.(true, text) };
    }

    if (this.#health === "good") this.#health = "doubtful";
    const { ending, tail } = this.#transport;
    const stderr = tail && this.#redactor().part(tail.text, { atStart: tail.isCut }).text.toWellFormed();
    const text = ending ? `The MCP server ${ending}.` : describeServerError(error, this.#redactor());
    const footer = this.#transport.footer?.(true, `${text}\n${stderr ?? ""}`);
    return { failed: true, text: signal.aborted ? "" : text, stderr, footer };
  }

  #voided(): ToolOutput | undefined {
    const text = this.#transport.voided?.();
    if (text) this.#health = "lost";
    return text ? { failed: true, text } : undefined;
  }

  /** Whether a remote server has forgotten our session, so that the request that got this error did nothing. */
  hasExpired(error: unknown): boolean {
    const hasExpired = !this.isStarting && this.#transport.hasSession === true && isTurnedDown(error);
    if (hasExpired) this.#health = "lost";
    return hasExpired;
  }

  isUpgraded(error: unknown): boolean {
    return isUpgraded(error, this.isStarting);
  }

  get isOpen(): boolean {
    return !this.#closing && !this.#transport.ending && this.#health !== "lost";
  }

  /** Whether to send it another call. One that left a call unanswered must first show that it still answers. */
  async isUsable(): Promise<boolean> {
    if (this.isOpen && this.#health === "doubtful") {
      const answered = this.#client.request({ method: "tools/list", params: {} }, { timeout: HEALTH_CHECK_MS });
      this.#health = await answered.then(() => "good" as const).catch(() => "lost" as const);
      this.#tools = undefined;
    }
    return this.isOpen;
  }

  close(): Promise<void> {
    this.#closing ??= this.#transport.close().catch(() => {});
    return this.#closing;
  }

  async #list(): Promise<Map<string, Definition>> {
    try {
      const tools = await this.#client.listAllTools({ timeout: NO_TIMEOUT });
      // The lock holds each two levels down. Going through JSON gives the values that it would give back.
      const storable = tools.filter((tool) => !nestsDeeperThan(tool, MAX_DEPTH - 2));
      return definitionsIn(JSON.parse(JSON.stringify(storable)) as JsonValue[]);
    } catch (error) {
      this.#tools = undefined;
      throw error;
    }
  }
}
