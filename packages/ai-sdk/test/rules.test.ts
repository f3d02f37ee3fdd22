import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import { createConversation, toolSet } from "@crystal-tools/ai-sdk";
import { generateText, isStepCount, type ModelMessage } from "ai";
import { world } from "test-kit";
import { chatServer, toolResults } from "test-kit/chat";
import { hostIn } from "test-kit/host";
import { expect, test } from "vitest";
import { mark, recordingTools } from "./fixtures.ts";

const RULES = { rules: [{ id: "not-one", tool: "mark", when: { word: "one" }, decision: "deny" }] };
const DENIED = expect.stringContaining("not-one");

test("a deny that is written while the SDK's question is open beats the approval", async () => {
  const w = world();
  const { ran, tools } = recordingTools();
  const host = await hostIn(w, { tools });
  const chat = await chatServer([{ calls: [mark("one")] }, { text: "Done." }]);
  const model = createOpenAICompatible({ name: "test", baseURL: chat.baseUrl })("scripted");
  const messages: ModelMessage[] = [{ role: "user", content: "Go." }];
  const run = async () => generateText({ model, messages, ...(await toolSet(host)), stopWhen: isStepCount(9) });

  const { content, responseMessages } = await run();
  const approvalId = content.find((part) => part.type === "tool-approval-request")?.approvalId ?? "";
  w.write("app/.crystal/rules.json", RULES);
  messages.push(...responseMessages, {
    role: "tool",
    content: [{ type: "tool-approval-response", approvalId, approved: true }],
  });
  await run();
  expect([ran, toolResults(chat.bodies[1])]).toEqual([[], [DENIED]]);
});

test("a conversation's calls obey a deny, even in full mode", async () => {
  const { ran, tools } = recordingTools();
  const w = world();
  w.write("app/.crystal/rules.json", RULES);
  const host = await hostIn(w, { tools, approval: "full" });
  const chat = await chatServer([{ calls: [mark("one", "a"), mark("two", "b")] }, { text: "Done." }]);
  await createConversation(host).send("Go.", { model: chat.model });
  expect(ran).toEqual([{ word: "two" }]);
  expect(toolResults(chat.bodies[1])).toEqual([DENIED, 'marked {"word":"two"}']);
});
