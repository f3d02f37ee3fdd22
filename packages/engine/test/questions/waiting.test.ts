import fs from "node:fs";
import { PendingCalls } from "@crystal-tools/store";
import { readEvents } from "@crystal-tools/store/internal";
import { until } from "test-kit";
import { expect, onTestFinished, test, vi } from "vitest";
import { ALLOW, deploy, idIn, OPERATOR, team, watched } from "./team.ts";

function movableClock() {
  vi.useFakeTimers({ toFake: ["Date"], shouldAdvanceTime: true });
  onTestFinished(() => void vi.useRealTimers());
  return (minutes: number) => vi.setSystemTime(Date.now() + minutes * 60_000);
}

test("a call waits without a slot, goes on when it is allowed, and the log says by whom", async () => {
  const { host, questions, asked, approver, heard, log, rules } = await team({ maxConcurrentCalls: 1 });
  rules({ id: "staging", when: { to: "staging" }, decision: "allow" });
  const call = host.call(deploy());
  const id = await asked();
  expect((await host.call(deploy("staging"))).status).toBe("success");

  expect(questions.answer(id, await approver("ada"), ALLOW)).toBe("accepted");
  expect((await call).status).toBe("success");
  expect(log()).toMatchObject([
    { answeredBy: null, waitedMs: 0, via: "rule" },
    { answeredBy: "ada", via: "approve", question: id },
  ]);
  expect(log()[1]?.waitedMs).toBeGreaterThan(0);
  expect(heard).toMatchObject([
    { type: "open", id, tool: "deploy", caller: "ci" },
    { type: "answer", id, answer: "allow", by: "ada" },
  ]);
});

test("identical calls in two hosts share a question, one yes runs one, and the other asks under a new id", async () => {
  const { host, replica, questions, asked, open, ran } = await team();
  const [one, two] = [watched(), watched()];
  const calls = [host.call(deploy(), one.options), (await replica()).call(deploy(), two.options)];
  await Promise.all([one.waits, two.waits]);
  expect(open()).toHaveLength(1);
  const first = await asked();

  questions.answer(first, OPERATOR, ALLOW);
  const second = await asked();
  await Promise.race(calls);
  expect([second === first, questions.answer(first, OPERATOR, ALLOW), ran.length]).toEqual([false, "answered", 1]);
  questions.answer(second, OPERATOR, ALLOW);
  expect((await Promise.all(calls)).map(({ status }) => status)).toEqual(["success", "success"]);
});

test("a yes outlasts a call that stops in the queue, and two queued calls cannot both use it", async () => {
  const { host, replica, questions, ran, open } = await team({ approvals: {} });
  questions.answer(idIn(await host.call(deploy())), OPERATOR, ALLOW);

  const queuedAt = async () => {
    const { promise, resolve } = Promise.withResolvers<void>();
    const closed = [promise];
    const session = (await replica()).session({ gate: () => closed.pop() });
    const call = session.call(deploy());
    await until(() => closed.length === 0);
    return { session, call, open: resolve };
  };
  const stopped = await queuedAt();
  await stopped.session.close();
  expect((await stopped.call).status).toBe("cancelled");

  const rivals = [await queuedAt(), await queuedAt()];
  for (const rival of rivals) rival.open();
  const statuses = await Promise.all(rivals.map(async ({ call }) => (await call).status));
  expect([new Set(statuses), ran.length, open().length]).toEqual([new Set(["success", "denied"]), 1, 1]);
});

test("the last cancel withdraws a question and deletes its arguments", async () => {
  const { w, host, open, heard } = await team();
  const [one, two] = [watched(), watched()];
  const calls = [host.call(deploy(), one.options), host.call(deploy(), two.options)];
  await Promise.all([one.waits, two.waits]);
  one.cancel();
  await calls[0];
  expect(open()).toHaveLength(1);
  two.cancel();
  await calls[1];
  expect(fs.readdirSync(`${w.home}/questions`)).toEqual([]);
  await until(() => heard.at(-1)?.type === "withdraw");
});

test("neither a shutdown, nor a cancel once a denial has given out the id, withdraws it", async () => {
  const { host, replica, open } = await team();
  const given = idIn(await (await replica({ approvals: { waitSeconds: 0.05 } })).call(deploy("told")));
  const [told, other] = [watched(), watched()];
  const calls = [host.call(deploy("told"), told.options), host.call(deploy("other"), other.options)];
  await Promise.all([told.waits, other.waits]);
  told.cancel();
  await calls[0];
  await host.close();
  expect(open().map(({ id }) => id)).toEqual([given, expect.any(String)]);
});

test("a call is decided again, so a rule that came meanwhile beats the yes", async () => {
  const { host, questions, asked, rules, ran } = await team();
  const call = host.call(deploy());
  const id = await asked();
  rules({ id: "freeze", decision: "deny", reason: "Frozen." });
  questions.answer(id, OPERATOR, ALLOW);
  expect([(await call).text, ran]).toEqual([expect.stringContaining("Frozen."), []]);
});

test("a no is kept against a yes, a prompt and a rule, until the operator lifts it", async () => {
  const { w, host, questions, asked, approver, rules, log } = await team();
  const call = host.call(deploy());
  const id = await asked();
  questions.answer(id, await approver("ada"), { answer: "deny", reason: "Not on a Friday." });
  const denials = [await call, await host.call(deploy(), { yes: true })];
  denials.push(await host.call(deploy(), { operator: () => "once" }));
  rules({ id: "all", tool: "deploy", decision: "allow" });
  denials.push(await host.call(deploy()));
  for (const { text } of denials) expect(text).toContain("ada denied this call. Not on a Friday.");
  expect(log().map(({ answeredBy }) => answeredBy)).toEqual(Array(4).fill("ada"));
  expect((await host.call(deploy("staging"))).status).toBe("success");

  await new PendingCalls(w.home).open(id).allow();
  expect((await host.call(deploy())).status).toBe("success");
});

test("a question, an unused yes and a no all expire, and only the first is recorded as that", async () => {
  const skip = movableClock();
  const { w, host, questions, heard, ran } = await team({ approvals: { expiresMinutes: 1.5 } });
  const ids = [];
  for (const to of ["open", "yes", "no"]) ids.push(idIn(await host.call(deploy(to))));
  const [unanswered = "", yes = "", no = ""] = ids;
  questions.answer(yes, OPERATOR, ALLOW);
  questions.answer(no, OPERATOR, { answer: "deny" });
  skip(2);

  expect(questions.answer(unanswered, OPERATOR, ALLOW)).toBe("unknown");
  for (const to of ["yes", "no"]) expect([...ids, ""]).not.toContain(idIn(await host.call(deploy(to))));
  await until(() => heard.some(({ type, id }) => type === "expire" && id === unanswered));
  const events = readEvents(w.home).events.map(({ event }) => event);
  expect([events, ran]).toEqual([["question.allow", "question.deny", "question.expire"], []]);
});

test("a form that nobody answers is logged, though its host has gone", async () => {
  const skip = movableClock();
  const { host, questions, log } = await team();
  const session = host.session({ sharedTickets: true });
  const prepared = await session.prepare(deploy());
  if (prepared.kind === "decided") await prepared.needsOperator();
  session.hold(prepared, "key");
  await host.close();
  skip(11);
  questions.sweep();
  expect(log()).toMatchObject([{ tool: "deploy", status: "cancelled", answeredBy: null }]);
});

test("a remote caller has 100 open questions and 32 MiB across hosts, and others are still heard", async () => {
  const { host, replica, questions, open } = await team({ approvals: {} });
  const hosts = [host, await replica()];
  const call = (caller: string, index: number, to: unknown) =>
    hosts[index % 2]!.session({ caller, credential: { id: caller, isValid: () => true } }).call(deploy(to));
  /** As a third host would leave it. */
  const store = (caller: string, to: number, description = "") =>
    questions.ask({ request: { tool: "deploy", caller, arguments: { to }, warnings: [] } as any, description });

  for (let index = 0; index < 98; index++) store("many", index);
  for (const index of [98, 99]) await call("many", index, index);
  expect((await call("many", 0, "more")).text).toContain("100 open questions");
  expect(open()).toHaveLength(100);

  store("large", 0, "x".repeat(31 * 2 ** 20));
  const large = (index: number) => call("large", index, `${index}`.repeat(0.4 * 2 ** 20));
  for (const index of [1, 2]) expect(questions.answer(idIn(await large(index)), OPERATOR, ALLOW)).toBe("accepted");
  expect((await large(3)).text).toContain("32 MiB");
});

test("what has expired takes no room, and one listing of the questions tells that", async () => {
  const skip = movableClock();
  const { host, questions } = await team({ approvals: {} });
  await host.call(deploy());
  const allTheRoom = 32 * 2 ** 20;
  expect(questions.whyFull("ci", allTheRoom)).toContain("32 MiB");
  skip(11);
  const listings = vi.spyOn(questions.files, "headers");
  expect([questions.whyFull("ci", allTheRoom), listings.mock.calls.length]).toEqual([undefined, 1]);
});

test("answers that cannot be read deny a call, and count again once they can", async () => {
  const { w, host, questions } = await team({ approvals: {} });
  const id = idIn(await host.call(deploy()));
  questions.answer(id, OPERATOR, { answer: "deny" });
  const file = `${w.home}/questions/${id}/answer.json`;
  fs.renameSync(file, w.at("aside"));
  fs.mkdirSync(file);
  expect((await host.call(deploy(), { yes: true })).text).toContain("cannot be read");
  fs.rmdirSync(file);
  fs.renameSync(w.at("aside"), file);
  expect((await host.call(deploy(), { yes: true })).text).toContain("operator denied");
});
