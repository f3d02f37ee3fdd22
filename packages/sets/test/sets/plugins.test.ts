import { resolvePlaces } from "@crystal-tools/store";
import { world } from "test-kit";
import { expect, onTestFinished, test, vi } from "vitest";
import { loadPlugins } from "../../src/sets/plugins.ts";

test("a plugin that never finishes loading costs one note", async () => {
  const w = world();
  w.write(`${w.home}/stuck.mjs`, "export default ({ waits }) => new Promise(() => waits());");
  w.write(`${w.home}/sound.mjs`, "export default [];");
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "performance"] });
  onTestFinished(() => void vi.useRealTimers());
  const given = { waits: () => vi.advanceTimersByTime(11_000) };
  const { loaded, notes } = await loadPlugins(["./stuck.mjs", "./sound.mjs"], resolvePlaces(w), { builtIn: [], given });
  expect([...loaded.keys()]).toEqual(["./sound.mjs"]);
  expect(notes).toMatchObject([{ message: expect.stringMatching(/stuck\.mjs.*within 10 seconds/) }]);
});
