import { world } from "test-kit";
import { hostIn } from "test-kit/host";
import { tool } from "test-kit/stage";
import { expect, test } from "vitest";

const tools = [{ ...tool("format", { pathArguments: ["path"] }), role: "plugin" as const }];
const call = (path: string) => ({ name: "format", arguments: { path } });

test("what a rules.json comes to link to is privileged from the next call", async () => {
  const w = world();
  const host = await hostIn(w, { tools, approval: "full" });
  w.write("app/policy.json", {});
  expect((await host.call(call("policy.json"))).status).toBe("success");
  w.link("app/.crystal/rules.json", "../policy.json");
  expect(await host.prepare(call("policy.json"))).toMatchObject({ decision: "ask", request: { risk: "privileged" } });
});

test("a path that is protected while its call waits is not opened", async () => {
  const w = world();
  const host = await hostIn(w, { tools });
  const [spared, stopped] = [await host.prepare(call("docs/a")), await host.prepare(call("keys/a"))];
  w.write("app/.crystal/rules.json", { protectedPaths: ["keys/**"] });
  expect((await stopped.finish({ yes: true })).status).toBe("denied");
  expect((await spared.finish({ yes: true })).status).toBe("success");
});
