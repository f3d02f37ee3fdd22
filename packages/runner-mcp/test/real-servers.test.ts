import { realpathSync } from "node:fs";
import path from "node:path";
import { world } from "test-kit";
import { hasSandbox } from "test-kit/sandbox";
import { expect, test } from "vitest";
import { mcpHost, PACKAGE, pin } from "./sets.ts";

const entryOf = (name: string) =>
  realpathSync(path.join(PACKAGE, "node_modules/@modelcontextprotocol", name, "dist/index.js"));

/** Other people's servers get no network, even where they get the whole disk. */
const OFFLINE = ["bwrap", "--unshare-net", "--dev-bind", "/", "/", "--die-with-parent"];

test.skipIf(!hasSandbox)(
  "server-everything gives text, an image, data and progress, and is offered nothing of ours",
  async () => {
    const w = world();
    w.set("home", "everything", { runner: "mcp", command: [...OFFLINE, "node", entryOf("server-everything")] });
    await pin(w, "everything");
    const { host, call, names } = await mcpHost(w);

    // It adds tools for a client that has roots, sampling or forms.
    expect(names().filter((name) => /roots|sampling|elicit/.test(name))).toEqual([]);
    expect(host.notes).toMatchObject([{ message: expect.stringContaining("only as a task") }]);
    expect((await call("get-sum", { a: "2", b: 3 })).text).toContain("5");
    expect((await call("get-tiny-image")).images).toMatchObject([{ mimeType: "image/png" }]);
    expect((await call("get-structured-content", { location: "Chicago" })).data).toHaveProperty("temperature");

    const progress: unknown[] = [];
    const onProgress = (step: unknown) => progress.push(step);
    await call("trigger-long-running-operation", { duration: 0.2, steps: 2 }, { onProgress });
    expect(progress[0]).toBe("1 of 2");
  },
);

test.skipIf(!hasSandbox)(
  "server-filesystem, started on the whole disk, reads only the workspace in the sandbox, and no credential that appears later",
  async () => {
    const w = world();
    w.write("app/notes.txt", "Buy quinces.");
    w.write("app/.env", "KEY=made-up-key");
    w.write("user/diary.txt", "Dear diary");
    const command = ["node", entryOf("server-filesystem"), "/"];
    const permissions = { read: [path.resolve(PACKAGE, "../../node_modules")] };
    w.set("home", "files", { runner: "mcp", command, sandbox: true, permissions });
    const { file: lock } = await pin(w, "files");
    expect(lock).toBeDefined();
    w.set(
      "home",
      "open",
      { runner: "mcp", command: [...OFFLINE, ...command], prefix: "open_" },
      { "tools.lock.json": w.read(lock) },
    );
    const { call } = await mcpHost(w);
    const read = async (file: string, prefix = "") =>
      (await call(`${prefix}read_text_file`, { path: w.at(file) })).text;

    // Outside the sandbox it reads everything.
    expect([await read("app/.env", "open_"), await read("user/diary.txt", "open_")]).toEqual([
      "KEY=made-up-key",
      "Dear diary",
    ]);

    expect(await read("app/notes.txt")).toBe("Buy quinces.");
    expect(await read("app/.env")).not.toContain("made-up-key");
    expect(await read("user/diary.txt")).toMatch(/ENOENT|does not exist/);

    w.write("app/.env.local", "KEY=another-key");
    expect(await read("app/.env.local")).not.toContain("another-key");
    await call("write_file", { path: w.at("app/out.txt"), content: "Done." });
    expect(w.read("app/out.txt")).toBe("Done.");
  },
);
