import type { ModelApi, OfferedTool } from "./api.ts";

interface ResponsesRequest {
  tools?: { name: string; tools?: OfferedTool[] }[];
  input: { type: string }[];
}

interface ChatRequest {
  tools?: { function: OfferedTool }[];
  messages: { role: string }[];
}

/** OpenAI's Responses API. */
export const responses: ModelApi<ResponsesRequest> = {
  path: /\/v1\/responses$/,
  toolsIn: (request) =>
    (request.tools ?? []).flatMap(
      (tool) => tool.tools?.map(({ name }): OfferedTool => ({ name, namespace: tool.name })) ?? tool,
    ),
  resultsIn: (request) => request.input.filter((item) => item.type === "function_call_output"),
  events(move) {
    const item =
      move.kind === "call"
        ? { type: "function_call", call_id: move.id, ...move.tool, arguments: JSON.stringify(move.arguments) }
        : { type: "message", role: "assistant", content: [{ type: "output_text", text: move.text }] };
    return [
      { type: "response.created", response: { id: "scripted" } },
      { type: "response.output_item.done", item },
      { type: "response.completed", response: { id: "scripted" } },
    ];
  },
};

/** OpenAI's Chat Completions API. */
export const chat: ModelApi<ChatRequest> = {
  path: /\/v1\/chat\/completions$/,
  toolsIn: (request) => (request.tools ?? []).map((tool) => tool.function),
  resultsIn: (request) => request.messages.filter((message) => message.role === "tool"),
  events(move) {
    const chunk = (choice: object) => ({ id: "scripted", choices: [{ index: 0, ...choice }] });
    if (move.kind === "say") return [chunk({ delta: { content: move.text }, finish_reason: "stop" }), "[DONE]"];
    const call = { name: move.tool.name, arguments: JSON.stringify(move.arguments) };
    const tool_calls = [{ index: 0, id: move.id, type: "function", function: call }];
    return [chunk({ delta: { tool_calls }, finish_reason: "tool_calls" }), "[DONE]"];
  },
};
