import type { ModelMessage } from "ai";

export interface ModelCall {
  readonly toolCallId: string;
  readonly toolName: string;
  readonly input: unknown;
}

/** The calls whose approval requests the last message answers, and which have no result yet. */
export function answeredCalls(
  messages: readonly ModelMessage[],
): (ModelCall & { approved: boolean; reason?: string })[] {
  const last = messages.at(-1);
  if (last?.role !== "tool") return [];
  const responses = last.content.filter((part) => part.type === "tool-approval-response");
  if (responses.length === 0) return [];

  const said = messages.flatMap(({ role, content }, reply) =>
    role === "assistant" && Array.isArray(content) ? content.map((part) => ({ ...part, reply })) : [],
  );
  const requests = said.filter((part) => part.type === "tool-approval-request");
  const calls = said.filter((part) => part.type === "tool-call");
  const results = last.content.filter((part) => part.type === "tool-result");

  return responses.flatMap(({ approvalId, approved, reason }) => {
    const request = requests.findLast((candidate) => candidate.approvalId === approvalId);
    if (!request) return [];
    const id = request.toolCallId;
    // Some servers reuse ids, and the SDK runs the latest call that has one. That must be the call that was shown.
    const [call, rival] = calls.filter(({ toolCallId }) => toolCallId === id).reverse();
    if (!call || call.reply > request.reply || rival?.reply === call.reply) return [];
    const spent = approved && results.some(({ toolCallId }) => toolCallId === id);
    return spent ? [] : [{ ...call, approved, reason }];
  });
}
