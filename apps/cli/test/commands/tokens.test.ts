import { statSync } from "node:fs";
import path from "node:path";
import { world } from "test-kit";
import { cliIn } from "test-kit/cli";
import { expect, test } from "vitest";
import { directCli } from "../direct.ts";

test("a token is printed once and alone, and only its hash is kept, in a private file", async () => {
  const w = world();
  const cli = directCli(w);
  const token = (await cli.run(["tokens", "add", "ada", "--approver"])).stdout.trim();
  expect(token).toMatch(/^crystal_[\w-]{43}$/);

  const file = path.join(w.home, "tool-tokens.json");
  expect(w.read(file)).not.toContain(token);
  expect(statSync(file).mode & 0o777).toBe(0o600);
  expect((await cli.json(["tokens"])).document).toEqual({ tokens: [{ name: "ada", approver: true }], notes: [] });
  expect((await cli.json(["tokens", "revoke", "ada"])).document.tokens).toEqual([]);
});

test("of two that take one name at once, in any letter case, one exits 1", async () => {
  const cli = cliIn(world());
  const runs = await Promise.all(["ada", "Ada"].map((name) => cli.run(["tokens", "add", name])));
  expect(new Set(runs.map(({ code }) => code))).toEqual(new Set([0, 1]));
  expect((await cli.json(["tokens", "list"])).document.tokens).toHaveLength(1);
});

test.for([
  [["add"], "needs a name"],
  [["add", "ci-*"], "cannot name a caller"],
  [["add", "anonymous"], "--no-auth"],
  [["revoke", "nobody"], "Nobody named"],
  [["list", "--approver"], "does not take"],
] as const)("tokens %j is a usage error", async ([words, message]) => {
  const { code, stderr } = await directCli(world()).run(["tokens", ...words]);
  expect([code, stderr]).toEqual([2, expect.stringContaining(message)]);
});

test("a damaged file is reported, and not written over", async () => {
  const w = world();
  const file = w.write(path.join(w.home, "tool-tokens.json"), "{ oops");
  expect((await directCli(w).run(["tokens", "add", "ada"])).code).toBe(1);
  expect((await directCli(w).run(["tokens"])).stderr).toContain("damaged");
  expect(w.read(file)).toBe("{ oops");
});
