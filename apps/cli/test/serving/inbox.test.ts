import { readEvents } from "@crystal-tools/store/internal";
import { Tokens } from "@crystal-tools/store/tokens";
import { until } from "test-kit";
import { CTRL_C, ENTER, terminalIn } from "test-kit/terminal";
import { expect, test } from "vitest";
import { scriptSet, setUp } from "../sets.ts";

test("approve --url answers a call that waits on a server, at a terminal and with an approver's token", async () => {
  const { w, cli } = setUp();
  scriptSet(w, "deploy", "printf shipped");
  w.config({ crystalTools: { approvals: { waitSeconds: 100 } } });
  const ci = await new Tokens(w.home).add({ name: "ci", approver: false });
  const ada = await new Tokens(w.home, "approvers").add({ name: "ada", approver: false });
  const { output } = cli.start(["serve", "--http", "0"]);
  const [url] = await until(() => /http:\S+\/mcp/.exec(output.stderr));
  const call = (token: string) =>
    fetch(url, {
      method: "POST",
      headers: {
        "content-type": "application/json",
        accept: "application/json, text/event-stream",
        authorization: `Bearer ${token}`,
      },
      body: JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/call", params: { name: "deploy" } }),
    });
  expect((await call(ada)).status).toBe(401);
  expect(readEvents(w.home).events.at(-1)?.event).toBe("auth.failed");

  const waiting = call(ci).then((response) => response.text());
  // Another machine has another home.
  const env = { CRYSTAL_APPROVER_TOKEN: ada, CRYSTAL_HOME: w.at("elsewhere") };
  const { id } = await until(async () => (await cli.json(["approve", "--url", url], { env })).document.calls[0]);
  expect((await cli.run(["approve", "--url", url, id], { env, input: "y\n" })).code).toBe(2);
  const terminal = terminalIn(w, ["approve", "--url", url, id], { env });
  await terminal.waitFor("[y/N] ");
  terminal.type(`n Not today.${ENTER}`);
  expect((await terminal.done).code).toBe(4);
  expect(await waiting).toContain("ada denied this call. Not today.");
});

test("inbox needs a terminal, and prints a link whose secret is in its fragment", async () => {
  const { w, built } = setUp();
  expect(await built.run(["inbox"])).toMatchObject({ code: 2, stdout: "" });
  const terminal = terminalIn(w, ["inbox"], { columns: 40 });
  const [link] = await until(() => /http:\/\/127\.0\.0\.1:\d+\/inbox#key=[\w-]{36}/.exec(terminal.text()));
  expect(await (await fetch(link)).text()).toContain("<title>Inbox</title>");
  terminal.type(CTRL_C);
  expect((await terminal.done).code).toBe(0);
});

test.for([
  ["approve", "--url", "ftp://ada:s3cret@127.0.0.1/mcp"],
  ["approve", "--url", "ada:s3cret@127.0.0.1"],
  ["approve", "--url", "http://ada:s3cret@127.0.0.1/mcp"],
  ["serve", "--http", "http://ada:s3cret@127.0.0.1:8080"],
  ["connect", "pi", "https://s3cret@127.0.0.1/mcp"],
  ["show", "postgres://ada:s3@cret@127.0.0.1/shop", "--format", "json"],
])("%s %s %s is refused, and its password is not repeated", async (args) => {
  const { code, stdout, stderr } = await setUp().cli.run(args);
  expect([code, stdout + stderr]).toEqual([2, expect.not.stringMatching(/s3|cret|needs an approver/)]);
});
