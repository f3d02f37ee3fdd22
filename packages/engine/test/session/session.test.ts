import { defineTool } from "@crystal-tools/contract";
import type { Note } from "@crystal-tools/contract/runner";
import { type CallEvent, type HostOptions, openRegistry } from "@crystal-tools/host";
import { until, world } from "test-kit";
import { hostIn } from "test-kit/host";
import { scriptedOperator, stage, tool, untilAborted } from "test-kit/stage";
import { expect, test, vi } from "vitest";
import { z } from "zod";

async function setUp(options: Partial<HostOptions> = {}, tools = [tool("mark")]) {
  const w = world();
  const { runners, install } = stage(w);
  install("home", "set", tools);
  const host = await hostIn(w, { runners, ...options });
  const logged = async () => (await (await openRegistry({ ...w, runners })).log()).calls;
  return { w, host, logged };
}

test("a session grant is its session's own, and a persistent one is everybody's", async () => {
  const { host } = await setUp();
  const [ada, bob] = [scriptedOperator("session"), scriptedOperator("deny", "persistent")];
  const [adas, bobs] = [host.session(ada), host.session(bob)];
  const status = async (session: typeof adas) => (await session.call({ name: "mark" })).status;

  expect([await status(adas), await status(adas), await status(bobs), await status(host)]).toEqual([
    "success",
    "success",
    "denied",
    "denied",
  ]);
  expect([await status(bobs), await status(host), ada.asked.length]).toEqual(["success", "success", 1]);
});

test("one session's open question blocks no other's, and closing it cancels only its own calls", async () => {
  const { host } = await setUp();
  const hesitant = vi.fn((_, { signal }) => untilAborted(signal).then(() => "once" as const));
  const ada = host.session({ operator: hesitant });
  const waiting = [ada.call({ name: "mark" }), ada.call({ name: "mark" })];
  await until(() => hesitant.mock.calls.length > 0);
  const bob = host.session({ operator: () => "once" });

  expect((await bob.call({ name: "mark" })).status).toBe("success");
  await ada.close();
  expect((await Promise.all(waiting)).map(({ status }) => status)).toEqual(["cancelled", "cancelled"]);
  expect([(await bob.call({ name: "mark" })).status, hesitant.mock.calls.length]).toEqual(["success", 1]);
});

test("a session has its own mode and tools, and learns nothing of the others", async () => {
  const { host } = await setUp({}, [tool("mark"), tool("admin")]);
  const guest = host.session({ approval: "full", tools: ({ name }) => name !== "admin" });

  expect(guest.catalog().map(({ name }) => name)).toEqual(["mark"]);
  expect(guest.catalog()).toBe(guest.catalog());
  expect((await guest.call({ name: "mark" })).status).toBe("success");
  for (const name of ["admin", "admim"]) {
    expect((await guest.call({ name })).text).toBe(`There is no tool named "${name}".`);
  }
  expect([host.approval, (await host.call({ name: "mark" })).status]).toEqual(["default", "denied"]);
});

test("a session with a share of the slots leaves the rest to others", async () => {
  const started = vi.fn((_, { signal }) => untilAborted(signal).then(() => ({})));
  const { host } = await setUp({ approval: "full", maxConcurrentCalls: 2 }, [
    tool("mark"),
    tool("wait", { invoke: started }),
  ]);
  const greedy = host.session({ maxConcurrentCalls: 1 });
  for (let count = 0; count < 3; count++) void greedy.call({ name: "wait" });
  await until(() => started.mock.calls.length > 0);

  expect((await host.call({ name: "mark" })).status).toBe("success");
  expect(started).toHaveBeenCalledOnce();
});

test("the request's id reaches the tool, the question, onCall and the log, and approves nothing", async () => {
  const events: CallEvent[] = [];
  const echo = tool("mark", { invoke: (_, { callId }) => ({ text: callId }) });
  const { host, logged } = await setUp({ onCall: (event) => events.push(event) }, [echo]);
  const { operator, asked } = scriptedOperator("once");
  const session = host.session({ caller: "ada", client: "shop", operator });

  expect((await session.call({ id: "call_1", name: "mark" })).text).toBe("call_1");
  expect((await session.call({ id: "call_1", name: "mark" })).status).toBe("denied");
  await session.call({ name: "missing" });

  expect(asked).toMatchObject([{ callId: "call_1", caller: "ada" }, { callId: "call_1" }]);
  const calls = await logged();
  expect(calls).toMatchObject([
    { callId: "call_1", caller: "ada", client: "shop", session: session.id, status: "success" },
    { callId: "call_1", status: "denied" },
    { callId: expect.stringContaining(session.id), status: "invalid" },
  ]);
  expect(events.map(({ type, id }) => [type, id])).toEqual(
    calls.flatMap(({ id }) => [
      ["start", id],
      ["end", id],
    ]),
  );
  expect(events.at(-1)).toMatchObject({ result: { status: "invalid" }, record: calls[2] });
});

test("the model reads the operator's reason, and no advice that its front end did not give", async () => {
  const { host } = await setUp();
  const operator = () => ({ answer: "deny", reason: "Not on Fridays." }) as const;
  expect((await host.call({ name: "mark" }, { operator })).text).toBe("The operator denied this call. Not on Fridays.");
  expect((await host.call({ name: "mark" })).text).toBe(`"mark" needs the operator's approval, and nobody gave it.`);

  const advised = await setUp({ adviseUnanswered: ({ tool }) => `Tick ${tool} in Settings.` });
  expect((await advised.host.call({ name: "mark" })).text).toMatch(/\nTick mark in Settings\.$/);
});

test.each(["operator", "reviewer", "tool", "onCall"])(
  "a throw from the %s reaches onNote with its stack and causes",
  async (thrower) => {
    function explode(): never {
      throw new Error("outer", { cause: new Error("inner") });
    }
    const notes: Note[] = [];
    const options: Partial<HostOptions> = {
      operator: { operator: explode },
      reviewer: { reviewer: explode, approval: "review" as const },
      tool: { approval: "full" as const, tools: [{ ...tool("own", { invoke: explode }), role: "plugin" as const }] },
      onCall: { onCall: explode },
    }[thrower]!;
    const { host } = await setUp({ ...options, onNote: (note) => notes.push(note) });

    expect((await host.call({ name: thrower === "tool" ? "own" : "mark" })).status).not.toBe("success");
    expect(notes[0]).toMatchObject({
      message: expect.stringContaining("outer: inner"),
      detail: expect.stringMatching(/at .*explode[^]*inner/),
    });
  },
);

test("what defineTool returns is a contributed tool, with its zod schema, data and progress", async () => {
  const add = defineTool({
    name: "add",
    description: "Adds.",
    schema: z.object({ a: z.number(), b: z.number().default(1) }),
    readOnly: true,
    invoke({ a, b }, { progress }) {
      progress("Adding");
      return { data: { sum: a + b } };
    },
  });
  const { host } = await setUp({ tools: [add], approval: "full" });
  const onProgress = vi.fn();

  expect(host.catalog()[0]).toMatchObject({
    name: "add",
    source: "builtin",
    readOnly: true,
    schema: { required: ["a"] },
  });
  expect(await host.call({ name: "add", arguments: { a: "2" } }, { onProgress })).toMatchObject({
    text: '{"sum":3}',
    data: { sum: 3 },
  });
  expect(onProgress.mock.calls).toEqual([["Adding"]]);
});

test.each([null, "add", { name: "add", invoke() {} }, tool("roleless")])(
  "%j as a contributed tool is a misuse",
  async (value) => {
    await expect(setUp({ tools: [value as any] })).rejects.toMatchObject({
      code: "misuse",
      message: expect.stringContaining("tools[0]"),
    });
  },
);

test("a session inherits the host's mode as it is now, also for an option that is undefined", async () => {
  const { host } = await setUp({ approval: "full", caller: "service" });
  await host.configure({ approval: "plan" });

  for (const session of [host.session(), host.session({ approval: undefined, caller: undefined })]) {
    expect([session.approval, session.activeCatalog, session.caller]).toEqual(["plan", "plan", "service"]);
  }
});

test("a filter of tools that throws, or that answers with a promise, gives no tool", async () => {
  const { host } = await setUp({ approval: "full" });
  const throwing = () => {
    throw new Error("no such user");
  };

  for (const tools of [throwing, (async () => false) as any]) {
    expect((await host.session({ tools }).call({ name: "mark" })).status).toBe("invalid");
  }
});

test("a listener that throws or rejects reaches onNote, and harms no call and no other session", async () => {
  const notes: string[] = [];
  const fail = () => {
    throw new Error("broken");
  };
  const chatty = tool("mark", { invoke: (_, { progress }) => (progress?.("half"), { text: "done" }) });
  const { w, host } = await setUp(
    { approval: "full", onCall: (async () => fail()) as any, onNote: ({ message }) => notes.push(message) },
    [chatty],
  );
  const [ada, bob] = [host.session(), host.session()];
  ada.onReload(fail);

  expect([bob.catalog().length, (await bob.call({ name: "mark" }, { onProgress: fail })).text]).toEqual([1, "done"]);
  w.write(`${w.home}/rules.json`, { rules: [{ id: "never", tool: "mark", decision: "deny" }] });
  expect([(await bob.call({ name: "mark" })).status, bob.catalog()]).toEqual(["denied", []]);
  expect([...new Set(notes)].sort()).toEqual(
    ["An onReload listener", "onCall", "onProgress"].map((name) => `${name} threw. broken`),
  );
});

test("the model reads the message of a contributed tool's error, but not its causes", async () => {
  const error = new Error("The lookup failed.", { cause: new Error("postgres://app:made-up@db") });
  const lookup = { ...tool("lookup", { invoke: () => Promise.reject(error) }), role: "plugin" } as const;
  const { host } = await setUp({ approval: "full", tools: [lookup] });

  expect((await host.call({ name: "lookup" })).text).toBe("The lookup failed.");
});

test("a copy of a prepared call can be held, and is what comes back", async () => {
  const { host } = await setUp();
  const copy = { ...(await host.prepare({ name: "mark" })) };
  host.hold(copy, "key");

  expect(await host.resume("key", { name: "mark" })).toBe(copy);
});

test("with shared tickets, the host that holds a call remembers that the reviewer denied it", async () => {
  const reviewer = vi.fn().mockReturnValueOnce({ decision: "deny" }).mockReturnValue({ decision: "allow" });
  const session = (await setUp({ reviewer })).host.session({ approval: "review", sharedTickets: true });
  const prepared = await session.prepare({ name: "mark" });
  expect(prepared.kind === "decided" && (await prepared.needsOperator())).toBe(false);
  session.hold(prepared, "key");

  expect((await (await session.resume("key", { name: "mark" }))?.finish())?.status).toBe("denied");
});
