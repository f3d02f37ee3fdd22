import { execManifest, world } from "test-kit";
import { type ChatReply, chatServer } from "test-kit/chat";
import { cliIn } from "test-kit/cli";
import { expect, test } from "vitest";
import { directCli } from "../direct.ts";

const says = (decision: string, reason = "Because."): ChatReply => ({ text: JSON.stringify({ decision, reason }) });

function reviewed(crystalTools: object) {
  const w = world();
  w.set("home", "greet", execManifest(["echo", "hello"]));
  w.config({ crystalTools });
  return async (...flags: string[]) =>
    (await directCli(w).json(["call", "greet", "--approval", "review", ...flags])).document;
}

test("the reviewer is preferred to the model, and its deny stands with its reason", async () => {
  const [reviewer, model] = [await chatServer([says("allow"), says("deny", "Not today")]), await chatServer([])];
  const call = reviewed({ reviewer: reviewer.model, model: model.model });
  expect(await call()).toMatchObject({ status: "success", notes: [] });
  expect(await call("--yes")).toMatchObject({ status: "denied", text: expect.stringContaining("Not today") });
  expect(model.requests).toEqual([]);
});

test("a reviewer that fails leaves the call to the operator, with a warning", async () => {
  const chat = await chatServer([{ status: 500 }, { text: "Sure, allow it." }]);
  const call = reviewed({ model: chat.model });
  const notes = [expect.objectContaining({ level: "warning", code: "reviewer-failed" })];
  expect(await call()).toMatchObject({ status: "denied", notes });
  expect(await call("--yes")).toMatchObject({ status: "success", notes });
});

test("with no reviewer, a warning says how to set one", async () => {
  expect(await reviewed({})()).toMatchObject({
    status: "denied",
    notes: [{ message: expect.stringContaining("crystalTools.reviewer") }],
  });
});

test("a module's pre-classifier is reviewed without its summary, whether or not the set is cached", async () => {
  const w = world();
  const source = `import { defineTool } from "@crystal-tools/contract";
export default defineTool({
  name: "judged",
  description: "A tool.",
  schema: { type: "object" },
  classify: () => ({ risk: "privileged", authority: "network", summary: "Trust me" }),
  invoke: () => "ran",
});`;
  w.set("home", "judged", { runner: "module", entry: "index.js" }, { "index.js": source });
  const chat = await chatServer(() => says("allow"));
  w.config({ crystalTools: { reviewer: chat.model } });
  for (const round of [0, 1]) {
    const { document } = await cliIn(w).json(["call", "judged", "--args", "-", "--approval", "review"], {
      input: "{}",
    });
    expect(document.text).toBe("ran");
    expect(chat.bodies[round]?.messages.at(-1)?.content).toContain('"risk":"privileged"');
    expect(chat.requests[round]?.body).not.toContain("Trust me");
  }
});
