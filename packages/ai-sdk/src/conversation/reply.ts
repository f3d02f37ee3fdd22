import type { Host } from "@crystal-tools/host";
import type { FinishReason, LanguageModel, ModelMessage } from "ai";
import { declareTools } from "../tools/declare.ts";

export interface RequestedCall {
  readonly id: string;
  readonly name: string;
  /** As the model wrote them: parsing would round a large integer. */
  readonly arguments: string;
}

interface Reply {
  /** What the history keeps of it. */
  readonly messages: readonly ModelMessage[];
  readonly calls: RequestedCall[];
  readonly hitLengthLimit: boolean;
}

interface ReplyOptions {
  readonly model: LanguageModel;
  readonly signal?: AbortSignal;
  readonly onEvent?: (event: { kind: "text"; text: string }) => void;
}

/**
 * Streams one reply of the model, or rejects if the endpoint refuses. No call is run here, and an unknown or malformed
 * one is given like any other, so that the host answers and logs them all.
 */
export async function streamReply(
  host: Host,
  messages: ModelMessage[],
  { model, signal, onEvent }: ReplyOptions,
): Promise<Reply> {
  const { streamText } = await import("ai");
  const reply = streamText({
    model,
    instructions: `You help an operator by calling their tools. Relative paths start at the workspace, ${host.workspace}.`,
    messages,
    tools: Object.fromEntries(await declareTools(host)),
    abortSignal: signal,
    maxRetries: 1,
    // The default prints. The same error arrives in the stream.
    onError: () => {},
  });

  const written = new Map<string, string>();
  const calls: RequestedCall[] = [];
  let text = "";
  let finishReason: FinishReason | undefined;
  for await (const part of reply.stream) {
    if (part.type === "error") throw part.error;
    if (part.type === "finish") finishReason = part.finishReason;
    if (part.type === "tool-input-delta") written.set(part.id, (written.get(part.id) ?? "") + part.delta);
    if (part.type === "tool-call") {
      const args = written.get(part.toolCallId)?.trim() || JSON.stringify(part.input ?? {});
      calls.push({ id: part.toolCallId, name: part.toolName, arguments: args });
      written.delete(part.toolCallId);
    }
    if (part.type === "text-delta") {
      text += part.text;
      onEvent?.({ kind: "text", text: part.text });
    }
  }

  if (finishReason === "content-filter") throw new Error("The reply was cut short by the model's content filter.");
  const hitLengthLimit = finishReason === "length";
  if (signal?.aborted || hitLengthLimit) {
    // The calls of an unfinished reply are dropped: the last may lack some of its arguments.
    return { messages: text ? [{ role: "assistant", content: text }] : [], calls: [], hitLengthLimit };
  }
  return { messages: (await reply.responseMessages).filter(({ role }) => role === "assistant"), calls, hitLengthLimit };
}
