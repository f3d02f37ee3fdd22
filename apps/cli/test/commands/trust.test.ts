import { world } from "test-kit";
import { ENTER, terminalIn } from "test-kit/terminal";
import { expect, test } from "vitest";
import { directCli } from "../direct.ts";

const SET = "app/.crystal/tools/deploy";
const RULES = "app/.crystal/rules.json";
const MANIFEST = {
  runner: "exec",
  description: "Deploy.",
  schema: { type: "object" },
  command: ["true"],
  sandbox: true,
};

test("a renewal shows rights, tools and a diff that is safe to print, and at a terminal needs a yes", async () => {
  const w = world();
  const cli = directCli(w);
  w.write(`${SET}/tools.json`, MANIFEST);
  w.write(`${SET}/run.sh`, "echo old\n");
  await cli.run(["trust"]);
  w.write(`${SET}/tools.json`, { ...MANIFEST, description: "Ship.", permissions: { read: ["~"] } });
  w.write(`${SET}/run.sh`, "echo new\u001b[2J\r\n");

  const { stdout } = await cli.run(["trust", "--dry-run"]);
  expect(stdout).toMatch(/\+ may read ~\n[^]*- deploy: Deploy\.\n +\+ deploy: Ship\.\n[^]*\n-echo old\n\+echo new/);
  for (const control of ["\u001b", "\r"]) expect(stdout).not.toContain(control);

  for (const [answer, code] of [
    ["", 4],
    ["y", 0],
  ] as const) {
    const terminal = terminalIn(w, ["trust"]);
    await terminal.waitFor("+ may read ~");
    await terminal.waitFor("[y/N]");
    terminal.type(answer + ENTER);
    expect((await terminal.done).code).toBe(code);
  }
  expect((await cli.json(["trust", "--dry-run"])).document.sets).toMatchObject([
    { trusted: true, changes: { rights: { added: [] }, files: { added: [], changed: [], removed: [] } } },
  ]);
});

test("renewing the rules shows what now gets through, and a dry run leaves them untrusted", async () => {
  const w = world();
  const cli = directCli(w);
  const allow = { id: "all", decision: "allow" };
  w.write(RULES, { rules: [allow, { id: "no-drop", tool: "drop", decision: "deny" }] });
  await cli.run(["trust", "--rules"]);
  w.write(RULES, { rules: [allow] });
  expect((await cli.json(["trust", "--rules", "--dry-run"])).document).toMatchObject({
    rules: [{ active: false }],
    changes: { rights: { added: ['No longer denies "no-drop": tool drop'] }, files: { changed: ["rules.json"] } },
  });
});
