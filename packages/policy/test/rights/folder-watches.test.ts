import fs from "node:fs";
import { world } from "test-kit";
import { expect, onTestFinished, test } from "vitest";
import { FolderWatches } from "../../src/rights/folder-watches.ts";

test.skipIf(process.platform !== "linux")(
  "watches that are all renewed are trusted again, and still hear",
  async () => {
    const folder = world().workspace;
    const watches = new FolderWatches();
    onTestFinished(() => watches.stopAll());
    await watches.catchUp();
    const queueLength = Number(fs.readFileSync("/proc/sys/fs/inotify/max_queued_events", "utf8"));
    const stats = fs.statSync(folder);
    for (let renewed = 0; renewed < queueLength / 3; renewed++) watches.start(folder, stats);
    await watches.catchUp();
    expect(watches.isQuiet(folder)).toBe(true);

    fs.writeFileSync(`${folder}/.env`, "");
    await watches.catchUp();
    expect(watches.isQuiet(folder)).toBe(false);
  },
);
