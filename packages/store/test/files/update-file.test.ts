import { execFile, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { promisify } from "node:util";
import { type World, world } from "test-kit";
import { COMPILE_CACHE } from "test-kit/cli";
import { expect, test } from "vitest";
import { updateFile } from "../../src/files/update-file.ts";

const WRITER = path.join(import.meta.dirname, "../fixtures/writer.ts");
const env = { ...process.env, ...COMPILE_CACHE };
const LIMIT = { maxBytes: 1000 };

function ageLock(w: World) {
  const then = new Date(Date.now() - 11_000);
  for (const name of fs.readdirSync(w.at("tmp/file.lock"))) fs.utimesSync(w.at(`tmp/file.lock/${name}`), then, then);
}

test("processes that write at once lose no change and leave nothing behind", async () => {
  const w = world();
  const writers = ["a", "b", "c", "d"].map((name) => {
    const lines = [1, 2, 3, 4, 5].map((number) => `${name}${number}`);
    return { lines, done: promisify(execFile)(process.execPath, [WRITER, w.at("tmp/file"), lines.join()], { env }) };
  });
  await Promise.all(writers.map(({ done }) => done));
  expect(w.read("tmp/file").trim().split("\n").sort()).toEqual(writers.flatMap(({ lines }) => lines));
  expect(fs.readdirSync(w.temp)).toEqual(["file"]);
});

test("a writer that is killed leaves the old file, and the next one clears its lock", async () => {
  const w = world();
  const file = w.write("tmp/file", "old");
  const writer = spawn(process.execPath, [WRITER, file, "", "hang"], { env });
  await once(writer.stdout, "data");
  writer.kill("SIGKILL");
  await once(writer, "close");
  ageLock(w);
  await updateFile(file, LIMIT, (content) => `${content?.toString()} new`);
  expect([w.read(file), fs.readdirSync(w.temp)]).toEqual(["old new", ["file"]]);
});

test("a writer that was too slow to keep its lock cannot overwrite the next one's change", async () => {
  const w = world();
  const file = w.write("tmp/file", "old");
  const slow = updateFile(file, LIMIT, async () => {
    ageLock(w);
    await updateFile(file, LIMIT, () => "quick");
    return "slow";
  });
  await expect(slow).rejects.toMatchObject({ code: "not-changed" });
  expect(w.read(file)).toBe("quick");
});

test("a write that runs out of room is an error that loses nothing", () => {
  const w = world();
  const file = w.write("tmp/file", "old");
  const limited = ["-c", 'ulimit -f 8; exec "$@"', "sh", process.execPath, WRITER, file, "x", "100000"];
  const { status, stdout } = spawnSync("sh", limited, { encoding: "utf8", env });
  expect([status, stdout]).toEqual([1, expect.stringContaining("was not changed: EFBIG")]);
  expect([w.read(file), fs.readdirSync(w.temp)]).toEqual(["old", ["file"]]);
});

test.skipIf(process.getuid?.() === 0)("a read-only file is left alone", async () => {
  const w = world();
  const file = w.write("tmp/file", "old");
  fs.chmodSync(file, 0o444);
  await expect(updateFile(file, LIMIT, () => "new")).rejects.toMatchObject({ code: "not-changed" });
  expect(w.read(file)).toBe("old");
});

test("a symlink stays a symlink, and the file keeps its mode", async () => {
  const w = world();
  const file = w.write("dotfiles/file", "old");
  fs.chmodSync(file, 0o664);
  const link = w.link("tmp/file", file);
  await updateFile(link, LIMIT, () => "new");
  expect([fs.readlinkSync(link), w.read(file), fs.statSync(file).mode & 0o777]).toEqual([file, "new", 0o664]);
});
