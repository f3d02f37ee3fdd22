import { setTimeout as sleep } from "node:timers/promises";
import type { DecidedCall, Session } from "@crystal-tools/host";
import { until, world } from "test-kit";
import { hostIn } from "test-kit/host";
import { stage, tool, untilAborted } from "test-kit/stage";
import { expect, test, vi } from "vitest";

test("time in which the host could not run counts against no tool, and a tool that hangs still times out", async () => {
  const [started, { promise: released, resolve: release }] = [Promise.withResolvers(), Promise.withResolvers<void>()];
  const patient = tool("patient", { invoke: (args) => (started.resolve(args), released.then(() => ({}))) });
  const hung = tool("hung", { invoke: (_, { signal }) => untilAborted(signal).then(() => ({})) });
  const tools = [patient, hung].map((each) => ({ ...each, role: "plugin" as const, timeoutSeconds: 0.3 }));
  const host = await hostIn(world(), { tools, approval: "full" });

  const results = Promise.all(["hung", "patient"].map((name) => host.call({ name })));
  await started.promise;
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 450);
  await sleep(1);
  release();
  expect((await results).map(({ status }) => status)).toEqual(["timeout", "success"]);
});

test("other work runs while 4,000 paths are judged, and none is missed", async () => {
  const w = world();
  const { runners, install } = stage(w);
  install("home", "many", [tool("many", { pathArguments: ["path"] })]);
  const host = await hostIn(w, { runners, approval: "full" });
  await host.call({ name: "many" });
  const path = Array.from({ length: 4000 }, (_, index) => (index === 3900 ? ".env" : `src/${index}`));

  const prepared = host.prepare({ name: "many", arguments: { path } });
  expect(await Promise.race([prepared, sleep(1, "a timer")])).toBe("a timer");
  expect(await prepared).toMatchObject({ request: { risk: "forbidden" } });
});

test("a caller who cancels during a pre-classifier disables it for nobody else", async () => {
  const w = world();
  const { runners, install } = stage(w);
  const classify = vi.fn(({ path }, { signal }) =>
    path ? untilAborted(signal) : { risk: "write", authority: "workspace" },
  );
  install("home", "judged", [tool("judged", { classify })]);
  const host = await hostIn(w, { runners });
  const [ada, bob] = [host.session(), host.session()];
  const risk = async (session: Session) => ((await session.prepare({ name: "judged" })) as DecidedCall).request.risk;

  const stop = new AbortController();
  const cancelled = ada.call({ name: "judged", arguments: { path: "slow" } }, { signal: stop.signal });
  await until(() => classify.mock.calls.length > 0);
  stop.abort();
  expect([(await cancelled).status, await risk(ada), await risk(bob)]).toEqual(["cancelled", "privileged", "write"]);
});
