import { defineTool } from "@crystal-tools/contract";
import { execRunner } from "@crystal-tools/runner-exec";
import { execManifest, world } from "test-kit";
import { hostIn } from "test-kit/host";
import { scriptedOperator } from "test-kit/stage";
import { expect, test } from "vitest";

test("a tool learns its caller, and each tenant's host has its own data", async () => {
  const w = world();
  w.set("home", "who", execManifest(["sh", "-c", 'printf "$CRYSTAL_CALLER $CRYSTAL_TOOL_DATA"']));
  const own = defineTool({
    name: "own",
    description: "",
    schema: { type: "object" },
    invoke: (_, { caller }) => `${caller}`,
  });
  for (const caller of ["ada", "bob"]) {
    const options = { runners: [execRunner()], tools: [own], caller, dataDirectory: w.at(caller) };
    const host = await hostIn(w, { ...options, approval: "full" });
    await host.configure({ workspace: w.temp });
    expect((await host.call({ name: "who" })).text).toBe(`${caller} ${w.at(caller)}/tools/who`);
    expect((await host.call({ name: "own" })).text).toBe(caller);
  }
});

test("a call that cannot run fails before anyone is asked", async () => {
  const w = world();
  w.set("home", "deploy", execManifest(["true"], {}, { secrets: ["UNSET_TOKEN"] }));
  const { operator, asked } = scriptedOperator("once");
  const host = await hostIn(w, { runners: [execRunner()], operator, env: {} });
  const failure = { status: "failure", text: expect.stringContaining("UNSET_TOKEN") };
  expect(await host.call({ name: "deploy" })).toMatchObject(failure);
  const prepared: any = await host.prepare({ name: "deploy" });
  expect([await prepared.needsOperator(), await prepared.finish(), asked]).toMatchObject([false, failure, []]);
});
