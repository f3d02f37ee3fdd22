import { toolSet } from "@crystal-tools/ai-sdk";
import { createHost } from "@crystal-tools/host";
import { generateText, type ModelMessage } from "ai";
import { MockLanguageModelV4 } from "ai/test";

await using host = await createHost({
  workspace: process.cwd(),
  runners: [], // Add execRunner() and the others to load the operator's own tools.
  tools: [
    {
      role: "plugin",
      definition: { name: "greet", description: "Says hello.", schema: { type: "object" } },
      invoke: () => ({ text: "Hello." }),
    },
  ],
});

// Any AI SDK model goes here. This stand-in always calls `greet`.
const model = new MockLanguageModelV4({
  doGenerate: {
    content: [{ type: "tool-call", toolCallId: "1", toolName: "greet", input: "{}" }],
    finishReason: { unified: "tool-calls", raw: undefined },
    usage: {
      inputTokens: { total: 0, noCache: 0, cacheRead: 0, cacheWrite: 0 },
      outputTokens: { total: 0, text: 0, reasoning: 0 },
    },
    warnings: [],
  },
});

const messages: ModelMessage[] = [{ role: "user", content: "Greet me." }];
const first = await generateText({ model, messages, ...(await toolSet(host)) });

// In the default mode the call needs asking, so the SDK has stopped with a question for your user.
const answers = first.content
  .filter((part) => part.type === "tool-approval-request")
  .map(({ approvalId, reason }) => {
    console.log(reason?.split("\n")[0]); // Run the built-in tool "greet".
    return { type: "tool-approval-response" as const, approvalId, approved: true };
  });
messages.push(...first.responseMessages, { role: "tool", content: answers });

const second = await generateText({ model, messages, ...(await toolSet(host)) });
const [result] = second.responseMessages.flatMap((message) => (message.role === "tool" ? message.content : []));
console.log(result?.type === "tool-result" && result.output); // { type: 'text', value: 'Hello.' }
