import type { Runner } from "@crystal-tools/contract/runner";
import { type ContributedTool, createHost } from "@crystal-tools/host";
import { world } from "test-kit";
import { hostIn } from "test-kit/host";
import { namesIn, stage, tool, untilAborted } from "test-kit/stage";
import { describe, expect, test } from "vitest";

describe("a runner of a new kind", () => {
  const repeatRunner: Runner = {
    apiVersion: 1,
    kind: "repeat",
    plan({ name, fields: { word }, report }) {
      if (word === "throw") throw new Error("out of words");
      if (typeof word !== "string") {
        report({ level: "error", code: "no-word", message: "Give a string.", at: ["word"] });
        return undefined;
      }
      const schema = { type: "object", properties: { times: { type: "integer" }, file: { type: "string" } } };
      const repeat = tool(name, {
        schema,
        pathArguments: ["file"],
        invoke: ({ times, file = "" }: any, { signal }) =>
          times < 0 ? untilAborted(signal).then(() => ({})) : { text: word.repeat(times) + file },
      });
      return { tools: [{ name }], open: () => ({ tools: [repeat] }) };
    },
  };

  test("gets validation, the fence, approval, the timeout and truncation", async () => {
    const w = world();
    w.set("home", "say", { runner: "repeat", word: "ho", timeoutSeconds: 1 });
    const host = await hostIn(w, { runners: [repeatRunner] });
    const say = (args: object, yes = true) => host.call({ name: "say", arguments: args }, { yes });

    expect(await say({ times: 2, file: "a" })).toMatchObject({ status: "success", text: `hoho${w.at("app/a")}` });
    expect(await say({ times: "two" })).toMatchObject({
      status: "invalid",
      text: expect.stringContaining("times: must be integer"),
    });
    expect(await say({ times: 1, file: ".env" })).toMatchObject({ status: "denied" });
    expect(await say({ times: 1 }, false)).toMatchObject({ status: "denied" });
    expect(await say({ times: -1 })).toMatchObject({
      status: "timeout",
      text: "Timed out after 1 s. That is the tool's timeoutSeconds.",
    });
    expect(await say({ times: 60_000 })).toMatchObject({
      truncated: true,
      text: expect.stringMatching(
        /^[ho]+\n\[\.{3} 20038 characters left out \.{3}\]\n[ho]+\n\[truncated to 100000 characters\]$/,
      ),
    });
  });

  test("has its refusals located, and a throw costs only that set", async () => {
    const w = world();
    w.set("home", "fine", { runner: "repeat", word: "ho" });
    w.set("home", "thrown", { runner: "repeat", word: "throw" });
    w.set("home", "wrong", { runner: "repeat", word: 5 });
    const host = await hostIn(w, { runners: [repeatRunner] });
    expect(namesIn(host)).toEqual(["fine"]);
    expect(host.notes).toMatchObject([
      { set: "thrown", message: "Its runner failed: out of words" },
      { set: "wrong", code: "no-word", line: 3, message: "word: Give a string." },
    ]);
  });

  test("is refused if it speaks another version of the contract", async () => {
    const creating = createHost({ ...world(), runners: [{ ...repeatRunner, apiVersion: 2 as any }] });
    await expect(creating).rejects.toMatchObject({ name: "HostError", code: "misuse" });
  });
});

describe("an embedder's tools", () => {
  const contributed = (role: ContributedTool["role"], name: string, more = {}): ContributedTool => ({
    ...tool(name),
    role,
    ...more,
  });

  test("take their places in catalog order, and only built-ins take reserved names", async () => {
    const w = world();
    const { runners, install } = stage(w);
    install("project", "a_project");
    install("home", "b_home", [tool("b_home"), tool("lint")]);
    const tools = [
      contributed("skill", "skill"),
      contributed("plugin", "lint"),
      contributed("plugin", "grep"),
      contributed("builtin", "read"),
    ];
    const host = await hostIn(w, { runners, tools });
    expect(namesIn(host)).toEqual(["read", "lint", "b_home", "a_project", "skill"]);
    expect(host.notes.map(({ code, tool }) => `${code} ${tool}`)).toEqual([
      "reserved-name grep",
      "duplicate-name lint",
    ]);
  });

  test("follow the built-in rows of the table, with the fence and their own classifier", async () => {
    const tools = [
      contributed("builtin", "read", { risk: "read", pathArguments: ["path"] }),
      contributed("builtin", "edit"),
      contributed("builtin", "bash", { classify: ({ path }: any) => ({ risk: "write", authority: path }) }),
    ];
    const host = await hostIn(world(), { tools, approval: "plan" });
    const decision = async (name: string, path: string) =>
      ((await host.prepare({ name, arguments: { path } })) as any).decision;

    expect([await decision("read", "a"), await decision("read", "../a"), await decision("edit", "a")]).toEqual([
      "pass",
      "ask",
      "deny",
    ]);
    expect(await host.call({ name: "edit" }, { yes: true })).toMatchObject({ status: "denied" });
    await host.configure({ approval: "full" });
    expect([await decision("bash", "workspace"), await decision("bash", "network")]).toEqual(["pass", "ask"]);
  });
});
