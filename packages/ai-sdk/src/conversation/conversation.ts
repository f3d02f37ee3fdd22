import { type CallResult, forModel, type Host } from "@crystal-tools/host";
import type { LanguageModel, ModelMessage, ToolResultPart, UserModelMessage } from "ai";
import { languageModel, type Model } from "../model.ts";
import { imagePart, modelOutput } from "../tools/output.ts";
import { type RequestedCall, streamReply } from "./reply.ts";

/** A model that keeps calling tools must hand back to its user at some point. */
const MAX_REPLIES = 50;

const UNFINISHED = {
  length: "The reply was cut short by the model's length limit.",
  rounds: `The turn was stopped after ${MAX_REPLIES} rounds of tool calls. Send a message to go on.`,
};
type Unfinished = "length" | "rounds";

/** Its text is a model's or a tool's own: make control characters visible before printing it. */
export type TurnEvent =
  | { readonly kind: "text"; readonly text: string }
  | { readonly kind: "call"; readonly name: string; readonly arguments: string }
  | { readonly kind: "result"; readonly name: string; readonly result: CallResult };

export interface TurnOptions {
  readonly model: Model;
  readonly signal?: AbortSignal;
  readonly onEvent?: (event: TurnEvent) => void;
}

type RoundOptions = Omit<TurnOptions, "model"> & { readonly model: LanguageModel };

export interface Conversation {
  /**
   * Sends a message, and runs the model's calls through the host until the model has no more or `signal` aborts.
   * Rejects if the model gives no whole reply. A turn that the endpoint refuses, at any point, is forgotten whole.
   * Take one turn at a time.
   */
  send(text: string, options: TurnOptions): Promise<void>;
}

/** A history of messages over a host. Each reply is offered the catalog as it is then. */
export function createConversation(host: Host): Conversation {
  let history: readonly ModelMessage[] = [];
  return {
    async send(text, options) {
      const model = await languageModel(options.model);
      const messages: ModelMessage[] = [...history, { role: "user", content: text }];
      // The history is kept only once the turn has ended without a refusal. Any message of a refused turn, a tool's
      // result included, may be what the endpoint objects to, and it would object again on every later turn.
      const ending = await takeTurn(host, messages, { ...options, model });
      const wasAnswered = messages.length > history.length + 1;
      if (wasAnswered) history = messages;
      if (ending !== "done") throw new Error(UNFINISHED[ending]);
    },
  };
}

/** Adds the model's replies, and the results of their calls, to `messages`. Rejects if the endpoint refuses. */
async function takeTurn(host: Host, messages: ModelMessage[], options: RoundOptions): Promise<"done" | Unfinished> {
  for (let round = 0; round < MAX_REPLIES; round++) {
    const reply = await streamReply(host, messages, options);
    messages.push(...reply.messages);
    if (reply.hitLengthLimit) return "length";
    if (reply.calls.length === 0) return "done";
    messages.push(...(await answer(host, reply.calls, options)));
    if (options.signal?.aborted) return "done";
  }
  return "rounds";
}

/** Runs calls in the model's order. Each gets a result, even once cancelled, or the history would be refused. */
async function answer(host: Host, calls: RequestedCall[], { signal, onEvent }: RoundOptions): Promise<ModelMessage[]> {
  const results: ToolResultPart[] = [];
  const pictures: Exclude<UserModelMessage["content"], string> = [];
  for (const call of calls) {
    const { id, name } = call;
    onEvent?.({ kind: "call", name, arguments: call.arguments });
    const result = await host.call(call, { signal });
    onEvent?.({ kind: "result", name, result });
    const { text, images } = forModel(result);
    const output = modelOutput({ ...result, text: text || "(The images follow.)", images: [], hint: undefined });
    results.push({ type: "tool-result", toolCallId: id, toolName: name, output });
    if (images.length === 0) continue;
    pictures.push({ type: "text", text: `Images returned by the tool ${name}:` }, ...images.map(imagePart));
  }
  // Chat endpoints take images only from the user.
  const answers: ModelMessage = { role: "tool", content: results };
  return pictures.length > 0 ? [answers, { role: "user", content: pictures }] : [answers];
}
