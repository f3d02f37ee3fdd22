import { rmSync } from "node:fs";
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import { toolSet } from "@crystal-tools/ai-sdk";
import { type HostOptions, openRegistry } from "@crystal-tools/host";
import { generateText, isStepCount, type ModelMessage, streamText } from "ai";
import { until, world } from "test-kit";
import { type ChatReply, chatServer, toolResults } from "test-kit/chat";
import { hostIn } from "test-kit/host";
import { describe, expect, test, vi } from "vitest";
import { mark, PNG, recordingTools } from "../fixtures.ts";

describe.each([
  ["generateText", generateText],
  ["streamText", streamText],
])("with %s", (_, generate: (options: any) => any) => {
  async function agent(replies: ChatReply[], options: Partial<HostOptions> = {}) {
    const w = world();
    const { ran, tools } = recordingTools();
    const host = await hostIn(w, { tools, ...options });
    const chat = await chatServer(replies);
    const model = createOpenAICompatible({ name: "test", baseURL: chat.baseUrl })("scripted");
    const messages: ModelMessage[] = [{ role: "user", content: "Go." }];

    /** Runs until the model is done or a question comes up, with a new tool set as a server would have. */
    async function run(more = {}) {
      const result = await generate({ model, messages, ...(await toolSet(host)), stopWhen: isStepCount(9), ...more });
      messages.push(...(await result.responseMessages));
      return (await result.content).filter((part: any) => part.type === "tool-approval-request");
    }
    function answer({ approvalId }: any, approved: boolean, reason?: string) {
      messages.push({ role: "tool", content: [{ type: "tool-approval-response", approvalId, approved, reason }] });
    }
    async function logged() {
      await host.close();
      const { calls } = await (await openRegistry({ home: w.home, workspace: w.workspace, runners: [] })).log();
      return calls.map(({ status, decidedBy }) => `${status} by ${decidedBy}`);
    }
    return { w, host, chat, ran, messages, run, answer, logged };
  }

  test("a loop of several steps runs the approved call, skips the denied one, and logs both", async () => {
    // Some servers give every reply's first call the same id.
    const a = await agent([{ calls: [mark("one", "0")] }, { calls: [mark("two", "0")] }, { text: "Done." }]);
    const [first] = await a.run();
    expect(first.reason).toMatch(/mark[^]*one/);
    expect(a.ran).toEqual([]);

    a.answer(first, true);
    const [second] = await a.run();
    a.answer(second, false);
    expect(await a.run()).toEqual([]);

    expect(a.ran).toEqual([{ word: "one" }]);
    expect(toolResults(a.chat.bodies[2])).toEqual(['marked {"word":"one"}', expect.stringContaining("denied")]);
    expect(await a.logged()).toEqual(["success by operator", "denied by operator"]);
  });

  test("a denied call does not run, though its tool was granted while the question was open", async () => {
    const a = await agent([{ calls: [mark("one")] }, { text: "Done." }]);
    const [question] = await a.run();
    await a.host.grant("mark");
    a.answer(question, false, "Not today.");
    await a.run();

    expect(a.ran).toEqual([]);
    expect(toolResults(a.chat.bodies[1])).toEqual([expect.stringContaining("Not today.")]);
    expect(await a.logged()).toEqual(["denied by operator"]);
  });

  test("a call that passes is not asked about, and an invalid one is explained to the model", async () => {
    const wrong = { name: "mark", arguments: { word: {} } };
    const a = await agent([{ calls: [wrong, mark("right")] }, { text: "Done." }], { approval: "full" });
    expect(await a.run()).toEqual([]);
    expect(a.ran).toEqual([{ word: "right" }]);
    expect(toolResults(a.chat.bodies[1])[0]).toMatch(/word.*string/);
  });

  test.each([
    ["allow", 0, 1],
    ["deny", 0, 0],
    ["ask", 1, 1],
  ] as const)("a reviewer that says %s is consulted once", async (decision, questions, runs) => {
    const reviewer = vi.fn(() => ({ decision }));
    const a = await agent([{ calls: [mark("one")] }, { text: "Done." }], { approval: "review", reviewer });
    const asked = await a.run();
    expect(asked).toHaveLength(questions);
    for (const question of asked) {
      a.answer(question, true);
      await a.run();
    }
    expect(reviewer).toHaveBeenCalledTimes(1);
    expect(a.ran).toHaveLength(runs);
  });

  test("an approval does not cover arguments that were changed in the history", async () => {
    const a = await agent([{ calls: [mark("one")] }, { text: "Done." }]);
    const [question] = await a.run();
    (a.messages[1] as any).content.find((part: any) => part.type === "tool-call").input.word = "other";
    a.answer(question, true);
    await a.run();
    expect(await a.logged()).toEqual([expect.stringMatching(/^denied/), "cancelled by host"]);
    expect(a.ran).toEqual([]);
  });

  test.each([
    ["in one reply", [{ calls: [mark("one", "0"), mark("two", "0")] }]],
    ["in a later reply", [{ calls: [mark("one", "0")] }, { calls: [mark("two", "0")] }]],
  ])("an approval does not cover another call that has the same id %s", async (_, replies) => {
    const a = await agent([...replies, { text: "Done." }]);
    const [first] = await a.run();
    if (replies.length > 1) {
      a.answer(first, false);
      await a.run();
    }
    a.answer(first, true);
    // The SDK may itself refuse such a history.
    await a.run({ onError() {} }).catch(() => {});
    expect(a.ran).not.toContainEqual({ word: "two" });
  });

  test("an approval does not cover a path that has come to lead elsewhere", async () => {
    const a = await agent([{ calls: [{ name: "mark", arguments: { path: "notes" } }] }, { text: "Done." }]);
    a.w.write("app/notes", "");
    const [question] = await a.run();
    rmSync(a.w.at("app/notes"));
    a.w.link("app/notes", a.w.write("elsewhere", ""));
    a.answer(question, true);
    await a.run();
    expect(await a.logged()).toEqual([expect.stringMatching(/^denied/)]);
  });

  test.each([true, false])("an answer of %s cannot be sent again as an approval", async (approved) => {
    const a = await agent([{ calls: [mark("one")] }, { text: "Done." }, { text: "Done." }]);
    const [question] = await a.run();
    const asked = a.messages.length;
    for (const answer of [approved, true]) {
      a.messages.length = asked;
      a.answer(question, answer);
      await a.run();
    }
    expect(a.ran).toHaveLength(approved ? 1 : 0);
  });

  test.each([undefined, () => "approved"])(
    "with toolApproval replaced by %s, the host still asks",
    async (replaced) => {
      const operator = vi.fn(() => "deny" as const);
      const a = await agent([{ calls: [mark("one")] }, { text: "Done." }], { operator });
      await a.run({ toolApproval: replaced });
      expect(operator).toHaveBeenCalledTimes(1);
      expect(a.ran).toEqual([]);
    },
  );

  test("images are part of the result", async () => {
    const a = await agent([{ calls: [{ name: "draw" }] }, { text: "Done." }], { approval: "full" });
    await a.run();
    expect((a.messages[2] as any).content[0].output.value).toEqual([
      { type: "text", text: "A chart." },
      { type: "file", mediaType: "image/png", data: { type: "data", data: PNG } },
    ]);
  });

  test("aborting cancels a running tool", async () => {
    const a = await agent([{ calls: [{ name: "wait" }] }], { approval: "full" });
    const controller = new AbortController();
    const onToolExecutionEnd = vi.fn();
    const running = a.run({ abortSignal: controller.signal, onToolExecutionEnd }).catch(() => {});
    await until(() => a.ran.length);
    controller.abort();
    await running;
    await until(() => onToolExecutionEnd.mock.calls.length);
    expect(onToolExecutionEnd.mock.calls[0]?.[0].toolOutput.output.status).toBe("cancelled");
  });

  test("aborting reaches a reviewer that is still thinking", async () => {
    const controller = new AbortController();
    let reached = false;
    const reviewer: HostOptions["reviewer"] = (_, { signal }) => {
      controller.abort();
      reached = signal.aborted;
      return { decision: "allow" };
    };
    const a = await agent([{ calls: [mark("one")] }], { approval: "review", reviewer });
    await a.run({ abortSignal: controller.signal }).catch(() => {});
    expect(reached).toBe(true);
    expect(a.ran).toEqual([]);
  });
});
