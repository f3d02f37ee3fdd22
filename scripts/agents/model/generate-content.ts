import type { ModelApi } from "./api.ts";

/** Google's generateContent API. */
export const generateContent: ModelApi = {
  path: /:streamGenerateContent/,
  toolsIn: (request) => (request.tools ?? []).flatMap((tool: any) => tool.functionDeclarations ?? []),
  resultsIn: (request) =>
    request.contents.flatMap((content: any) => content.parts).flatMap((part: any) => part.functionResponse ?? []),
  events(move) {
    const part =
      move.kind === "call" ? { functionCall: { name: move.tool.name, args: move.arguments } } : { text: move.text };
    return [{ candidates: [{ content: { role: "model", parts: [part] }, finishReason: "STOP" }] }];
  },
};
