import { addSet, type Job } from "@crystal-tools/installer/internal";
import { SignInStore } from "@crystal-tools/store/internal";
import { expect, test } from "vitest";
import { agree, guardedServer, startIssuer } from "../../../../packages/runner-mcp/test/issuer.ts";
import { installer } from "./kit.ts";

const issuer = await startIssuer();

test("add signs in to a server that asks, and keeps the tokens only if the set is added", async () => {
  const { w, job, call } = await installer();
  const request = { origin: (await guardedServer(issuer())).url, given: {} };
  const withSignInUser: Job["withSignInUser"] = (work) =>
    work({ visit: (address, paste) => void agree(address).then(paste) });

  await expect(addSet(job(), request, (addition) => addition.accept())).rejects.toThrow("Run this in a terminal");
  expect(await addSet(job({ withSignInUser }), request, async ({ tools }) => tools)).toEqual(["close", "whoami"]);
  expect(new SignInStore(w.home).tokens()).toEqual([]);
  await addSet(job({ withSignInUser }), request, (addition) => addition.accept());
  expect((await call("whoami")).text).toBe("You sent Bearer [redacted]");
});
