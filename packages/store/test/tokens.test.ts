import path from "node:path";
import { Tokens } from "@crystal-tools/store/tokens";
import { world } from "test-kit";
import { expect, test } from "vitest";

test("a token is found until it is revoked, by every reader of that home", async () => {
  const { home } = world();
  const [writer, reader] = [new Tokens(home), new Tokens(home)];
  const token = await writer.add({ name: "ada", approver: true });
  expect(reader.find(token)).toMatchObject({ name: "ada", approver: true });
  expect(reader.find(reader.list().tokens[0]!.hash)).toBeUndefined();

  expect(await writer.revoke("ada")).toBe(true);
  expect(reader.find(token)).toBeUndefined();
});

test("a file of version 1 still opens", () => {
  const tokens = new Tokens(path.join(import.meta.dirname, "../../host/test/fixtures/stored/v2/home"));
  expect(tokens.find("crystal_made-up")).toMatchObject({ name: "ada", approver: true });
});
