import type { ModelApi, OfferedTool } from "./api.ts";

interface GenerateContentRequest {
  tools?: { functionDeclarations?: OfferedTool[] }[];
  contents: { parts: { functionResponse?: object }[] }[];
}

/** Google's generateContent API. */
export const generateContent: ModelApi<GenerateContentRequest> = {
  path: /:streamGenerateContent/,
  toolsIn: (request) => (request.tools ?? []).flatMap((tool) => tool.functionDeclarations ?? []),
  resultsIn: (request) =>
    request.contents.flatMap((content) => content.parts).flatMap((part) => part.functionResponse ?? []),
  events(move) {
    const part =
      move.kind === "call" ? { functionCall: { name: move.tool.name, args: move.arguments } } : { text: move.text };
    return [{ candidates: [{ content: { role: "model", parts: [part] }, finishReason: "STOP" }] }];
  },
};
