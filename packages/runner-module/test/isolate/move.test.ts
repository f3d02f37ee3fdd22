import { world } from "test-kit";
import { expect, test } from "vitest";
import { moveFolder, noteChange } from "../../src/isolate/move.ts";

/** Each check takes long enough that the walk must yield after it. */
function walking(onYield: (source: string, write: (name: string) => void) => void) {
  const w = world();
  for (const name of ["a", "deep/b"]) w.write(`app/from/${name}`, "");
  const checked = new Set<string>();
  const check = (path: string) => {
    checked.add(path.slice(w.workspace.length));
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 4);
    setImmediate(() => onYield(w.at("app/from"), (name) => w.write(`app/from/${name}`, "")));
  };
  return { checked, moved: moveFolder([w.at("app/from"), w.at("app/to")], check, () => checked.add("moved")) };
}

test("what another isolate adds while the walk yields is checked too", async () => {
  let added = false;
  const { checked, moved } = walking((source, write) => {
    if (added) return;
    added = true;
    noteChange(`${source}/late`);
    write("late");
  });
  await moved;
  expect([...checked]).toEqual(expect.arrayContaining(["/from/late", "/to/late", "/to/deep/b", "moved"]));
});

test("a folder that keeps changing is not moved", async () => {
  const { checked, moved } = walking((source) => noteChange(`${source}/late`));
  await expect(moved).rejects.toMatchObject({ code: "EBUSY" });
  expect(checked).not.toContain("moved");
});
