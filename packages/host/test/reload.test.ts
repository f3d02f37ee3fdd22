import fs from "node:fs";
import { openRegistry } from "@crystal-tools/host";
import { until, world } from "test-kit";
import { hostIn } from "test-kit/host";
import { namesIn, stage, tool } from "test-kit/stage";
import { expect, test, vi } from "vitest";

test("calls that are running or prepared finish on the old set, which closes after the last", async () => {
  const w = world();
  const { runners, install, events } = stage(w);
  const gate = Promise.withResolvers<object>();
  install("home", "kit", [tool("old", { invoke: () => gate.promise })]);
  const host = await hostIn(w, { runners, approval: "full" });
  const running = host.call({ name: "old" });
  const prepared = await host.prepare({ name: "old" });

  install("home", "kit", [tool("new")]);
  await host.reload();
  gate.resolve({ text: "done" });
  expect([namesIn(host), (await running).text, events]).toEqual([["new"], "done", ["open kit", "open kit"]]);
  expect((await prepared.finish()).text).toBe("done");
  expect(events).toEqual(["open kit", "open kit", "close kit"]);
});

test("a hundred reloads during calls lose no call and leave no set open", async () => {
  const w = world();
  const { runners, install, events } = stage(w);
  install("home", "kit", [
    tool("echo", { invoke: ({ id }: any) => new Promise((done) => setImmediate(done, { text: `${id}` })) }),
  ]);
  const host = await hostIn(w, { runners, approval: "full" });
  await host.prepare({ name: "echo" });
  for (let id = 0; id < 100; id++) {
    const [result] = await Promise.all([host.call({ name: "echo", arguments: { id } }), host.reload()]);
    expect(result.text).toBe(`${id}`);
  }
  const stillOpen = () => events.length - 2 * events.filter((event) => event === "close kit").length;
  // The current set, and the first, which the abandoned call may yet need.
  expect(stillOpen()).toBe(2);
  await host.close();
  expect(stillOpen()).toBe(0);
});

test("watching reopens only what changed, and follows trust and settings", async () => {
  const w = world();
  const { runners, install, events } = stage(w);
  install("home", "steady");
  const onNote = vi.fn();
  const host = await hostIn(w, { runners, projectSets: "trusted", onNote });
  const becomes = (...names: string[]) => until(() => String(namesIn(host)) === String(names));
  await host.watch();

  const directory = install("project", "late");
  await until(() => host.notes.some(({ code }) => code === "untrusted"));
  await (await openRegistry({ ...w, runners })).trust(["late"]);
  await becomes("steady", "late");
  w.write(`${directory}/lib/helper`, "");
  await becomes("steady");
  expect(events.filter((event) => event.endsWith("steady"))).toEqual(["open steady"]);

  w.config("{ half");
  await until(() => onNote.mock.calls.length);
  fs.renameSync(w.write("draft", { externalTools: false }), w.at("user/.crystal/config.json"));
  await becomes();
  expect(onNote).toHaveBeenCalledExactlyOnceWith(expect.objectContaining({ code: "reload-failed" }));
});

test("a new workspace brings its own sets, and a missing one changes nothing", async () => {
  const w = world();
  const { runners, install } = stage(w);
  install("project", "local");
  const host = await hostIn(w, { runners });
  await expect(host.configure({ workspace: w.at("nowhere") })).rejects.toMatchObject({ code: "not-found" });
  expect(namesIn(host)).toEqual(["local"]);
  await host.configure({ workspace: w.temp });
  expect([host.workspace, namesIn(host)]).toEqual([w.temp, []]);
});
