import { isDeepStrictEqual } from "node:util";
import type { CallRequest, DecidedCall, Host } from "@crystal-tools/host";
import {
  type CallToolResult,
  CLIENT_CAPABILITIES_META_KEY,
  type ClientCapabilities,
  type InputRequiredResult,
  inputRequired,
  type ServerContext,
} from "@modelcontextprotocol/server";
import { toToolResult } from "../tools/result.ts";
import { formFor, PATIENCE_MS, readAnswer, showsForms } from "./form.ts";

/** Each holds a call's arguments, and a client need never come back. */
const MAX_OPEN_QUESTIONS = 256;

interface Question {
  readonly call: CallRequest;
  readonly prepared: DecidedCall;
  readonly expiry: NodeJS.Timeout;
}

/**
 * From protocol 2026-07-28, the server asks by answering a call with a form, and the client sends the call again
 * with the answer. The prepared call waits here under a random ticket, so an answer finishes the very call that was
 * shown, once. An answer that comes with no live ticket, or with another call, is not read.
 */
export class RoundTrips {
  readonly #host: Host;
  readonly #open = new Map<string, Question>();

  constructor(host: Host) {
    this.#host = host;
  }

  async call(call: CallRequest, { mcpReq }: ServerContext): Promise<CallToolResult | InputRequiredResult> {
    const { signal } = mcpReq;
    const asked = this.#redeem(mcpReq.requestState<string>(), call);
    if (asked) {
      const answer = readAnswer(asked.request, mcpReq.inputResponses?.approval);
      return toToolResult(await asked.finish({ signal, operator: () => answer, no: answer === "deny" }));
    }

    const prepared = await this.#host.prepare(call, { signal });
    if (prepared.kind === "refused") return toToolResult(await prepared.finish());
    const envelope = mcpReq.envelope as { [CLIENT_CAPABILITIES_META_KEY]?: ClientCapabilities } | undefined;
    const mustAsk = showsForms(envelope?.[CLIENT_CAPABILITIES_META_KEY]) && (await prepared.needsOperator({ signal }));
    const form = mustAsk && !signal.aborted && formFor(prepared.request);
    if (!form) return toToolResult(await prepared.finish({ signal }));
    return inputRequired({
      inputRequests: { approval: inputRequired.elicit(form) },
      requestState: this.#hold(call, prepared),
    });
  }

  abandonAll(): void {
    for (const ticket of this.#open.keys()) this.#abandon(ticket);
  }

  #hold(call: CallRequest, prepared: DecidedCall): string {
    const [oldest] = this.#open.keys();
    if (oldest !== undefined && this.#open.size >= MAX_OPEN_QUESTIONS) this.#abandon(oldest);
    const ticket = crypto.randomUUID();
    const expiry = setTimeout(() => this.#abandon(ticket), PATIENCE_MS).unref();
    this.#open.set(ticket, { call, prepared, expiry });
    return ticket;
  }

  #redeem(ticket: string | undefined, call: CallRequest): DecidedCall | undefined {
    if (ticket === undefined) return undefined;
    if (isDeepStrictEqual(parsed(this.#open.get(ticket)?.call), parsed(call))) return this.#take(ticket);
    this.#abandon(ticket);
    return undefined;
  }

  /** The call goes in the log as cancelled. */
  #abandon(ticket: string): void {
    void this.#take(ticket)?.finish({ signal: AbortSignal.abort() });
  }

  #take(ticket: string): DecidedCall | undefined {
    const question = this.#open.get(ticket);
    this.#open.delete(ticket);
    clearTimeout(question?.expiry);
    return question?.prepared;
  }
}

function parsed(call: CallRequest | undefined): unknown {
  try {
    return typeof call?.arguments === "string" ? { ...call, arguments: JSON.parse(call.arguments, exact) } : call;
  } catch {
    return call;
  }
}

const exact = (_key: string, value: unknown, { source = "" } = {}): unknown =>
  typeof value === "number" ? [source, 0n] : value;
