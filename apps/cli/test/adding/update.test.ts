import fs from "node:fs";
import { permit } from "@crystal-tools/installer/internal";
import { cliIn } from "test-kit/cli";
import { hasSandbox } from "test-kit/sandbox";
import { describe, expect, test } from "vitest";
import { installer, saying, serving } from "./kit.ts";

const hosts = (...network: string[]) => ({ permissions: { network } });

describe.skipIf(!hasSandbox)("update", { timeout: 120_000 }, () => {
  test("a server keeps its files, gets fences for new tools, and never goes back by itself", async () => {
    const { w, registry, add, update, manifest } = await installer();
    registry.publishServer("notes", "1.0.0", { tools: { look: ["path"] } });
    const { path } = await add("npm:notes@^1");
    w.write(`${path}/README.md`, "Ours.");

    registry.publishServer("notes", "2.0.0", { tools: { look: ["file"], save: ["path"] } });
    expect(await update("notes", "2.0.0")).toMatchObject({
      to: "2.0.0",
      update: { isTrusted: false, reshaped: ["look"], notes: [] },
    });
    expect(manifest("notes").tools).toEqual({ look: { pathArguments: ["file"] }, save: { pathArguments: ["path"] } });
    expect(w.read(`${path}/README.md`)).toBe("Ours.");
    expect(await update("notes")).toEqual({ from: "2.0.0", to: "2.0.0" });
  });

  test("a version that does not start leaves the old one as it was", async () => {
    const { add, update, commit, filesIn } = await installer();
    const { path } = await add(commit(saying("one")));
    commit(serving({ tools: {}, start: "process.exit(1)" }));
    const before = filesIn(path);
    await expect(update("upstream")).rejects.toThrow("did not list its tools");
    expect(filesIn(path)).toEqual(before);
  });

  test("a copy keeps what add, permit and disable gave it, and any other edit stops the update", async () => {
    const { w, add, update, commit, manifest, sets } = await installer();
    const origin = commit(saying("one", hosts("old.example.com")));
    const { path } = await add(origin, { given: { host: ["given.example.com"], env: ["A=b"] } });
    expect((await cliIn(w).run(["permit", "upstream", "later.example.com"])).code).toBe(0);
    await sets().setEnabled("upstream", false);
    commit(saying("two", hosts("new.example.com")));

    const text = w.read(`${path}/tools.json`);
    w.write(`${path}/tools.json`, `// Mine.\n${text}`);
    w.write(`${path}/notes.txt`, "Mine.");
    await expect(update("upstream")).rejects.toThrow(/tools\.json\s+notes\.txt/);
    w.write(`${path}/tools.json`, text);
    fs.rmSync(`${path}/notes.txt`);

    expect((await update("upstream")).update?.changes.rights.added).toEqual(["may connect to new.example.com"]);
    const network = ["new.example.com", "given.example.com", "later.example.com"];
    expect(manifest("upstream")).toMatchObject({ enabled: false, env: { A: "b" }, permissions: { network } });
  });

  test("a ref in --to is followed from then on, though it names the present commit", async () => {
    const { add, update, commit } = await installer();
    const { resolved } = await add(commit(saying("one")));
    await update("upstream", resolved);
    commit(saying("two"));
    expect(await update("upstream")).toEqual({ from: resolved, to: resolved });
  });

  test("--yes accepts no new right, and --accept-rights does not unconfine", async () => {
    const { w, add, call, commit } = await installer();
    await add(commit(saying("one", { readOnly: true })));
    commit(saying("two", { sandbox: false }));
    expect((await cliIn(w).run(["update", "--yes"])).code).toBe(4);
    expect((await call("upstream")).text).toBe("one");
    expect((await cliIn(w).run(["update", "--yes", "--accept-rights"])).code).toBe(0);
    expect(await call("upstream")).toMatchObject({ text: "two", entry: { confinement: "sandbox" } });
  });
});

test("permit --only-reached puts the hosts from the log in place of any host", async () => {
  const { w, job } = await installer();
  const text = (network: string) =>
    `{\n  // Ours.\n  "runner": "exec", "description": "A tool.", "schema": { "type": "object" }, "command": ["true"],\n  "sandbox": true, "permissions": { "network": [${network}] }\n}`;
  const file = `${w.set("project", "web", text('"*:443", "*.listed.example"'))}/tools.json`;
  const narrow = () => permit(job(), { set: "web", hosts: [], onlyReached: true });
  await expect(narrow()).rejects.toThrow("no host");

  const call = (workspace: string, reached: string[]) => {
    const outcome = { risk: "write", authority: "workspace", decision: "allow", decidedBy: "mode", status: "success" };
    const made = { time: new Date(), tool: "web", set: "web", source: "project", workspace, durationMs: 1 };
    return `${JSON.stringify({ ...made, ...outcome, hosts: { reached, refused: [] } })}\n`;
  };
  const reached = ["a.example:443", "in.listed.example:443", "*.com:443"];
  w.write(`${w.home}/logs/tool-calls.jsonl`, call(w.workspace, reached) + call("/another", ["b.example:443"]));
  expect(await narrow()).toMatchObject({ trusted: false });
  expect(w.read(file)).toBe(text('"*.listed.example", "a.example:443"'));
});

test("permit gives no host to a remote server, though it was added", async () => {
  const { w, job } = await installer();
  const url = "https://mcp.example.com/mcp";
  w.set("project", "far", { runner: "mcp", url }, { "tools.origin.json": { version: 1, origin: url, resolved: url } });
  await expect(permit(job(), { set: "far", hosts: ["a.example"] })).rejects.toThrow("not a confined program");
});
