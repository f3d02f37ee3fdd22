import { type CallRequest, type CallResult, formatRequest, type Session } from "@crystal-tools/host";
import type { ModelMessage, Tool, ToolApprovalStatus } from "ai";
import { answeredCalls, type ModelCall } from "./answers.ts";
import { declareTools } from "./declare.ts";
import { modelOutput } from "./output.ts";

/** Options of `generateText` and `streamText`: spread them into each call. */
export interface HostToolSet {
  /** Used without `toolApproval`, a call that needs asking goes to the host's operator, or is denied. */
  readonly tools: Record<string, Tool<unknown, CallResult>>;
  /** Turns the host's `ask` into an approval request, whose `reason` is the question to show. */
  readonly toolApproval: Record<
    string,
    (
      input: unknown,
      step: { readonly toolCallId: string; readonly messages: ModelMessage[] },
    ) => Promise<ToolApprovalStatus>
  >;
  /** Logs the calls that `messages` denies. The SDK tells a tool nothing of those. */
  readonly onStart: (event: { readonly messages?: readonly ModelMessage[] }) => Promise<void>;
}

/** The active catalog of a host or a session, as it is now, for the AI SDK. */
export async function toolSet(session: Session): Promise<HostToolSet> {
  // The SDK gives an approval function no signal, but gives one to a hook that runs just before it in the same step.
  const signals = new WeakMap<ModelMessage[], AbortSignal | undefined>();

  async function approvalFor(call: ModelCall, messages: ModelMessage[]): Promise<ToolApprovalStatus> {
    // The SDK asks again when the answer arrives. That answer is to the call as it was prepared the first time.
    if (isApproved(call, messages)) return "user-approval";
    const signal = signals.get(messages);
    const prepared = await session.prepare(requestFor(call), { signal });
    const asks = prepared.kind === "decided" && (await prepared.needsOperator({ signal }));
    session.hold(prepared, call.toolCallId);
    return asks ? { type: "user-approval", reason: formatRequest(prepared.request) } : "not-applicable";
  }

  async function run(call: ModelCall, messages: ModelMessage[], signal: AbortSignal | undefined): Promise<CallResult> {
    const prepared = await session.resume(call.toolCallId, requestFor(call), { signal });
    // The history may come from a browser, so an approval of a question that was never asked counts for nothing.
    if (!prepared) return session.call(requestFor(call), { signal });
    if (prepared.kind === "refused" || !isApproved(call, messages)) return prepared.finish({ signal });
    return prepared.finish({ signal, operator: () => "once" });
  }

  async function onStart({ messages = [] }: { messages?: readonly ModelMessage[] }): Promise<void> {
    for (const call of answeredCalls(messages).filter(({ approved }) => !approved)) {
      const prepared = await session.resume(call.toolCallId, requestFor(call));
      if (prepared?.kind === "decided") await prepared.finish({ no: true, reason: call.reason });
    }
  }

  const tools: HostToolSet["tools"] = {};
  const toolApproval: HostToolSet["toolApproval"] = {};
  for (const [toolName, declaration] of await declareTools(session)) {
    tools[toolName] = {
      ...declaration,
      onInputStart: ({ messages, abortSignal }) => void signals.set(messages, abortSignal),
      execute: (input, { toolCallId, messages, abortSignal }) =>
        run({ toolCallId, toolName, input }, messages, abortSignal),
      toModelOutput: ({ output }) => modelOutput(output),
    };
    toolApproval[toolName] = (input, { toolCallId, messages }) =>
      approvalFor({ toolCallId, toolName, input }, messages);
  }
  return { tools, toolApproval, onStart };
}

/** As text, so that nothing done to `input` later can change the call. */
function requestFor({ toolCallId, toolName, input }: ModelCall): CallRequest {
  return { id: toolCallId, name: toolName, arguments: JSON.stringify(input) };
}

function isApproved({ toolCallId, toolName }: ModelCall, messages: readonly ModelMessage[]): boolean {
  const answer = answeredCalls(messages).find((call) => call.toolCallId === toolCallId);
  return answer?.approved === true && answer.toolName === toolName;
}
