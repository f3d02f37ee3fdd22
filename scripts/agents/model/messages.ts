import type { ModelApi, OfferedTool } from "./api.ts";

interface MessagesRequest {
  tools?: OfferedTool[];
  messages: { content: string | { type: string }[] }[];
}

/** Anthropic's Messages API. */
export const messages: ModelApi<MessagesRequest> = {
  path: /\/v1\/messages(\?|$)/,
  toolsIn: (request) => request.tools ?? [],
  resultsIn: (request) =>
    request.messages
      .flatMap(({ content }) => (Array.isArray(content) ? content : []))
      .filter((part) => part.type === "tool_result"),
  events(move) {
    const usage = { input_tokens: 1, output_tokens: 1 };
    const message = {
      id: `msg_${crypto.randomUUID()}`,
      type: "message",
      role: "assistant",
      model: "scripted",
      content: [],
      usage,
    };
    const [content_block, delta] =
      move.kind === "call"
        ? [
            { type: "tool_use", id: move.id, name: move.tool.name, input: {} },
            { type: "input_json_delta", partial_json: JSON.stringify(move.arguments) },
          ]
        : [
            { type: "text", text: "" },
            { type: "text_delta", text: move.text },
          ];
    return [
      { type: "message_start", message },
      { type: "content_block_start", index: 0, content_block },
      { type: "content_block_delta", index: 0, delta },
      { type: "content_block_stop", index: 0 },
      { type: "message_delta", delta: { stop_reason: move.kind === "call" ? "tool_use" : "end_turn" }, usage },
      { type: "message_stop" },
    ];
  },
};
