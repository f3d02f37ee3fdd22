import { setImmediate } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { world } from "test-kit";
import { expect, test, vi } from "vitest";
import { HostQuestions } from "../../src/questions/host-questions.ts";

test("an open question keeps nothing of the load in which it was asked", async () => {
  const announce = vi.fn();
  const questions = new HostQuestions(world().home, vi.fn(), announce);
  function ask() {
    const secrets = {};
    questions.opened({ id: "0123abcd", tool: "deploy", caller: "ci", expires: Date.now() + 60_000 }, {}, { secrets });
    return new WeakRef(secrets);
  }
  const held = ask();
  await setImmediate();
  setFlagsFromString("--expose-gc");
  runInNewContext("gc()");
  expect([announce.mock.calls.length, held.deref()]).toEqual([1, undefined]);
  await questions.close();
});
