import { execRunner } from "@crystal-tools/runner-exec";
import { moduleRunner } from "@crystal-tools/runner-module";
import { readLog } from "@crystal-tools/store/log";
import { execManifest, loopback, type World, world } from "test-kit";
import { hostIn } from "test-kit/host";
import { hasSandbox } from "test-kit/sandbox";
import { expect, test } from "vitest";
import { CallHosts, SetHosts } from "../../src/catalog/hosts.ts";

const server = () => loopback((_, response) => response.end());

async function hostsOf(w: World) {
  const host = await hostIn(w, { runners: [execRunner(), moduleRunner()] });
  await host.call({ name: "reach" }, { yes: true });
  return readLog(w.home).calls[0]?.hosts;
}

test.skipIf(!hasSandbox)("the sandbox's proxy tells what was reached and refused", async () => {
  const [w, listed, other] = [world(), await server(), await server()];
  const more = { sandbox: true, permissions: { network: [listed.host] } };
  w.set("home", "reach", execManifest(["curl", "--silent", "--noproxy", "", listed.url, other.url], {}, more));
  expect(await hostsOf(w)).toEqual({ reached: [listed.host], refused: [other.host] });
});

test("so does an isolate", async () => {
  const [w, listed, other] = [world(), await server(), await server()];
  const source = `import { defineTool } from "@crystal-tools/contract";
    export default defineTool({ name: "reach", description: "A tool.", schema: { type: "object" },
    async invoke() { await fetch("${listed.url}"); await fetch("${other.url}"); } });`;
  const manifest = { runner: "module", entry: "index.js", permissions: { network: [listed.host] } };
  w.set("home", "reach", manifest, { "index.js": source });
  expect(await hostsOf(w)).toEqual({ reached: [listed.host], refused: [other.host] });
});

test("an unconfined program's hosts are unknown", async () => {
  const w = world();
  w.set("home", "reach", execManifest(["true"]));
  expect(await hostsOf(w)).toBeNull();
});

test("a long-lived process's hosts go to the calls in flight, up to 50", () => {
  const [set, ended, running] = [new SetHosts(), new CallHosts(), new CallHosts()];
  const report = set.watch();
  set.join(ended)();
  set.join(running);
  report("refused", "::1", 80);
  for (let port = 1; port <= 60; port++) report("reached", "a.test", port);
  expect(ended.listed(String)).toEqual({ reached: [], refused: [] });
  expect(running.listed(String)?.refused).toEqual(["[::1]:80"]);
  expect(running.listed(String)?.reached).toHaveLength(50);
});
