import { Tokens } from "@crystal-tools/store/tokens";
import { expect, test } from "vitest";
import { deploy, idIn } from "../../engine/test/questions/team.ts";
import { served } from "./inbox.ts";

async function setUp() {
  const t = await served({ approvals: {} });
  t.rules({ id: "production", when: { to: "production" }, decision: "ask", approvers: ["ada", "ci"] });
  const request = (token: string, path: string, body?: unknown, headers: object = {}) =>
    fetch(`${t.url}/api/${path}`, {
      headers: { authorization: `Bearer ${token}`, ...headers },
      ...(body !== undefined && { method: "POST", body: JSON.stringify(body) }),
    });
  return { ...t, request, id: idIn(await t.host.call(deploy())) };
}

test("an approver is listed what they may answer, with every digit", async () => {
  const { host, request, ada, tokenOf, id } = await setUp();
  await host.call({ name: "deploy", arguments: '{ "to": 12345678901234567891 }' });
  const listed = async (token: string) => (await request(token, "questions")).text();
  expect(JSON.parse(await listed(ada)).questions).toMatchObject([
    { id, tool: "deploy", caller: "ci", arguments: { to: "production" }, rules: ["production"] },
    { reasons: expect.any(Array), expires: expect.any(String) },
  ]);
  const bobs = await listed(await tokenOf("bob"));
  expect([bobs.includes(id), bobs.includes("12345678901234567891")]).toEqual([false, true]);
  expect(await listed(await tokenOf("CI"))).toBe('{"questions":[]}');
});

test("each answer that does not count gets its status, and allows nothing", async () => {
  const { w, host, request, ada, tokenOf, id, open } = await setUp();
  const allow = { answer: "allow" };
  const caller = await new Tokens(w.home).add({ name: "ada", approver: true });
  const attempts: [number, ...Parameters<typeof request>][] = [
    [401, "wrong", `questions/${id}`, allow],
    [401, caller, `questions/${id}`, allow],
    [403, await tokenOf("bob"), `questions/${id}`, allow],
    [403, await tokenOf("ci"), `questions/${id}`, allow],
    [403, ada, `questions/${id}`, allow, { origin: "https://elsewhere.example" }],
    [403, ada, "calls"],
    [404, ada, "questions/0123456789ab", allow],
    [404, ada, "questions/..%2Fconfig", allow],
    [400, ada, `questions/${id}`, { answer: "session" }],
    [400, ada, `questions/${id}`, null],
    [400, ada, `questions/${id}`, { ...allow, reason: "x".repeat(20_000) }],
    [200, ada, `questions/${id}?answer=allow`],
  ];
  for (const [status, ...attempt] of attempts) expect((await request(...attempt)).status, attempt[1]).toBe(status);
  expect(open()).toHaveLength(1);

  expect((await request(ada, `questions/${id}`, allow, { origin: "https://tools.example.com" })).status).toBe(200);
  expect((await request(ada, `questions/${id}`, { answer: "deny" })).status).toBe(409);
  expect((await host.call(deploy())).status).toBe("success");
  expect((await request(ada, `questions/${id}`, allow)).status).toBe(409);
  expect(await (await request(ada, "answers")).json()).toMatchObject({ answers: [{ by: "ada", outcome: "success" }] });
});

test("the page needs no token, sets no cookie and cannot be framed", async () => {
  const { status, headers } = await fetch((await served()).url);
  expect([status, headers.get("set-cookie")]).toEqual([200, null]);
  expect(headers.get("content-security-policy")).toMatch(/default-src 'none'.*frame-ancestors 'none'/);
});
