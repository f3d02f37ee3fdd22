import fs from "node:fs";
import { defineTool } from "@crystal-tools/contract";
import { execRunner } from "@crystal-tools/runner-exec";
import { execManifest, world } from "test-kit";
import { hostIn } from "test-kit/host";
import { hasSandbox } from "test-kit/sandbox";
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

const boxed = (script: string) => execManifest(["sh", "-c", script], {}, { sandbox: true });

test.skipIf(!hasSandbox).for([
  ["app/data", true],
  ["app/data", false],
  ["linked/data", true],
] as const)(
  "a link planted in the data directory %s opens no other tenant's (sandbox: %s)",
  async ([folder, sandbox]) => {
    const w = world();
    w.write("bob/tools/notes/kept", "Bob's");
    w.write("app/data/tools/notes/kept", "Ada's");
    fs.symlinkSync(w.workspace, w.at("linked"));
    w.set("home", "notes", { ...boxed('cat "$CRYSTAL_TOOL_DATA/kept"'), sandbox });
    const host = await hostIn(w, { runners: [execRunner()], approval: "full", dataDirectory: w.at(folder) });
    expect((await host.call({ name: "notes" })).text).toBe("Ada's");
    fs.rmSync(w.at("app/data/tools/notes"), { recursive: true });
    fs.symlinkSync(w.at("bob/tools/notes"), w.at("app/data/tools/notes"));
    expect(await host.call({ name: "notes" })).toMatchObject({ status: "failure" });
  },
);

test.skipIf(!hasSandbox).for([
  ["tenants/ada", "success"],
  [".", "failure"],
])("a data directory in the home can be written, unless that is the set's own folder: %s", async ([folder, status]) => {
  const w = world();
  w.set("home", "notes", boxed('touch "$CRYSTAL_TOOL_DATA/kept"'));
  const host = await hostIn(w, { runners: [execRunner()], approval: "full", dataDirectory: `${w.home}/${folder}` });
  expect(await host.call({ name: "notes" })).toMatchObject({ status });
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
