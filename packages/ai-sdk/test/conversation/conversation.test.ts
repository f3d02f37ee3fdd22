import { createConversation, type TurnEvent, type TurnOptions } from "@crystal-tools/ai-sdk";
import { shellRunner } from "@crystal-tools/runner-shell";
import { until, world } from "test-kit";
import { chatServer, toolResults } from "test-kit/chat";
import { hostIn } from "test-kit/host";
import { expect, test } from "vitest";
import { mark, PNG, recordingTools } from "../fixtures.ts";

async function talk(script: Parameters<typeof chatServer>[0]) {
  const { ran, tools } = recordingTools();
  const host = await hostIn(world(), { tools, approval: "full", runners: [shellRunner()], operator: () => "once" });
  const chat = await chatServer(script);
  const conversation = createConversation(host);
  const events: TurnEvent[] = [];
  const send = (text: string, more?: Partial<TurnOptions>) =>
    conversation.send(text, { model: chat.model, onEvent: (event) => events.push(event), ...more });
  const history = () => chat.bodies.at(-1)?.messages.slice(1) ?? [];
  return { ran, chat, events, send, history };
}

test("a turn streams, calls tools and is remembered", async () => {
  const t = await talk([{ text: ["On ", "it."], calls: [mark("one")] }, { text: "Done." }, { text: "Yes." }]);
  await t.send("Mark it.");
  expect(t.events).toMatchObject([
    { kind: "text", text: "On " },
    { kind: "text", text: "it." },
    { kind: "call", name: "mark", arguments: '{"word":"one"}' },
    { kind: "result", name: "mark", result: { status: "success" } },
    { kind: "text", text: "Done." },
  ]);
  await t.send("Really?");
  expect(t.history().map(({ role }) => role)).toEqual(["user", "assistant", "tool", "assistant", "user"]);
});

test("the host answers an unknown tool and broken JSON, and a large integer keeps its digits", async () => {
  const calls = [
    { name: "mrak" },
    { name: "constructor" },
    { name: "mark", arguments: '{"word":' },
    { name: "mark", arguments: "" },
    { name: "mark", arguments: '{"id":9007199254740993}' },
  ];
  const t = await talk([{ calls }, { text: "Done." }]);
  await t.send("Go.");
  expect(toolResults(t.chat.bodies[1])).toEqual([
    expect.stringContaining('"mark"'),
    expect.stringContaining("constructor"),
    expect.stringContaining("JSON"),
    "marked {}",
    'marked {"id":9007199254740993}',
  ]);
});

test("a tool's images follow its result as a user message", async () => {
  const t = await talk([{ calls: [{ name: "draw" }] }, { text: "Nice." }]);
  await t.send("Draw.");
  expect(t.history().slice(2)).toMatchObject([
    { role: "tool", content: "A chart." },
    { role: "user", content: [{ type: "text" }, { image_url: { url: `data:image/png;base64,${PNG}` } }] },
  ]);
});

test("a cancelled turn leaves a result for every call, and starts no more of them", async () => {
  const t = await talk([{ calls: [{ name: "wait" }, mark("late")] }, { text: "Here." }]);
  const controller = new AbortController();
  const turn = t.send("Wait.", { signal: controller.signal });
  await until(() => t.ran.length);
  controller.abort();
  await turn;
  await t.send("Hello?");
  expect(t.ran).toEqual([{}]);
  expect(toolResults(t.chat.bodies[1])).toEqual([expect.stringMatching(/cancel/i), expect.stringMatching(/cancel/i)]);
});

test("a reply that is cancelled midway is remembered as far as it got", async () => {
  const t = await talk([{ text: "Once upon", stall: true }, { text: "Here." }]);
  const controller = new AbortController();
  await t.send("Tell.", { signal: controller.signal, onEvent: () => controller.abort() });
  await t.send("Hello?");
  expect(t.history().map(({ content }) => content)).toEqual(["Tell.", "Once upon", "Hello?"]);
});

test("a message that the endpoint refuses is not sent again", async () => {
  const t = await talk([{ status: 400 }, { text: "Here." }]);
  await expect(t.send("Too long.")).rejects.toThrow("refuses");
  await t.send("Hello?");
  expect(t.history().map(({ content }) => content)).toEqual(["Hello?"]);
});

test.for([{ status: 400 }, { text: "I would", finishReason: "content_filter" }])(
  "a turn that ends in %j after a tool has run is forgotten whole, and the earlier ones are kept",
  async (refusal) => {
    const t = await talk([{ text: "Hello." }, { calls: [{ name: "draw" }] }, refusal, { text: "Here." }]);
    await t.send("Hi.");
    await expect(t.send("Draw.")).rejects.toThrow(/refuses|content filter/);
    await t.send("Still there?");
    expect(t.history().map(({ content }) => content)).toEqual(["Hi.", "Hello.", "Still there?"]);
  },
);

test("a model that never stops calling is stopped", async () => {
  const t = await talk(() => ({ calls: [mark("again")] }));
  await expect(t.send("Go.")).rejects.toThrow("after 50 rounds");
  expect(t.ran).toHaveLength(50);
});

test("a reply that hit the length limit says so, and its calls do not run", async () => {
  const t = await talk([{ text: "Next,", calls: [{ name: "mark", arguments: "" }], finishReason: "length" }]);
  await expect(t.send("Go.")).rejects.toThrow("length limit");
  expect(t.ran).toEqual([]);
});

test("a tool that the model adds is offered, and runs, in the same turn", async () => {
  const added = { action: "add", name: "hello", description: "Greets.", executor: "shell", command: "printf hi" };
  const t = await talk([{ calls: [{ name: "tool_manage", arguments: added }] }, { calls: [{ name: "hello" }] }, {}]);
  await t.send("Make a tool.");
  expect(t.chat.bodies[1]?.tools?.map((tool) => tool.function.name)).toContain("hello");
  expect(toolResults(t.chat.bodies[2])[1]).toBe("hi");
});
