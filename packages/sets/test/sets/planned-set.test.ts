import type { CallContext } from "@crystal-tools/contract/runner";
import { execRunner } from "@crystal-tools/runner-exec";
import { execManifest, world } from "test-kit";
import { hostIn } from "test-kit/host";
import { stage, tool } from "test-kit/stage";
import { expect, test } from "vitest";

test.for([
  { sandboxed: true },
  { sandox: true },
  { sandox: "true" },
  { sandboxed: "yes" },
  { useSandbox: "true" },
  { sandbox: false, sandboxed: true },
  { permissions: { sandbox: true } },
  { options: { sandbox: true } },
  { sandboxed: { network: [] } },
  {
    description: null,
    schema: null,
    tools: [{ name: "a", description: "", schema: { type: "object" }, sandbox: true }],
  },
])("%j sandboxes the set, with one warning", async (slip) => {
  const w = world();
  w.set("home", "slip", execManifest(["true"], {}, slip));
  const host = await hostIn(w, { runners: [execRunner()] });
  expect(host.catalog()).toMatchObject([{ confinement: "sandbox" }]);
  expect(host.notes).toMatchObject([{ level: "warning", code: "sandbox-key" }]);
});

test("a tool has its element's settings, though its runner ignores them or says otherwise", async () => {
  const w = world();
  const { runners, install } = stage(w);
  class Private {
    readonly definition = tool("careful").definition;
    readonly approval = "always";
    readonly #text = "ran";
    invoke() {
      return { text: this.#text };
    }
  }
  const tools = [
    { name: "careful", approval: "ask", catalogs: ["work"], readOnly: true, timeoutSeconds: 7 },
    { name: "mistyped", approval: "aks" },
  ];
  install("home", "kit", [new Private(), tool("mistyped"), tool("plain")], { tools });
  const host = await hostIn(w, { runners });
  expect(host.catalog()).toMatchObject([
    { approval: { effective: "ask" }, catalogs: ["work"], readOnly: true, timeoutSeconds: 7 },
    { approval: { effective: "ask" } },
    { approval: { effective: "inherit" }, readOnly: false, timeoutSeconds: 120 },
  ]);
  expect((await host.call({ name: "careful" }, { yes: true })).text).toBe("ran");
});

test("an embedder's runner is given the sandbox, but an untrusted set's permissions are not in it", async () => {
  const w = world();
  const { runners, install } = stage(w);
  const invoke = async (_: unknown, context: CallContext) => ({ data: (await context.sandbox!()).network as string });
  const manifest = { sandbox: true, permissions: { network: "*" } };
  install("home", "mine", [tool("mine", { invoke })], manifest);
  install("project", "theirs", [tool("theirs", { invoke })], manifest);
  const host = await hostIn(w, { runners, approval: "full" });
  expect(host.catalog()).toMatchObject([{ confinement: "none" }, { confinement: "none" }]);
  expect([(await host.call({ name: "mine" })).data, (await host.call({ name: "theirs" })).data]).toEqual(["*", []]);
});
