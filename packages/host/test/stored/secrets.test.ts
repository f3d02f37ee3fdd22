import fs from "node:fs";
import { execRunner } from "@crystal-tools/runner-exec";
import { SecretStore } from "@crystal-tools/store/internal";
import { execManifest, world } from "test-kit";
import { hostIn } from "test-kit/host";
import { expect, test } from "vitest";

test("the secrets stored as v3 open whole, and can be added to", async () => {
  const w = world();
  fs.cpSync(`${import.meta.dirname}/../fixtures/stored/v3/home/secrets.json`, `${w.home}/secrets.json`);
  await new SecretStore(w.home).set("ADDED", { value: "made-up-addition" });
  const command = ["sh", "-c", 'echo "$STORED $ASKED $ADDED" > seen'];
  w.set("home", "owner", execManifest(command, {}, { secrets: ["STORED", "ASKED", "ADDED"] }));
  const host = await hostIn(w, { runners: [execRunner()], approval: "full" });
  await host.call({ name: "owner" });
  expect(w.read("app/seen")).toBe("made-up-value made-up-output made-up-addition\n");
});
