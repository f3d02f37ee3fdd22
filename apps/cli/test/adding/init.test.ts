import fs from "node:fs";
import { Backups, carryOutInit, planInit } from "@crystal-tools/installer/internal";
import { SecretStore } from "@crystal-tools/store/internal";
import { COMPILE_CACHE, cliIn } from "test-kit/cli";
import { serverSource } from "test-kit/packages";
import { hasSandbox } from "test-kit/sandbox";
import { describe, expect, test, vi } from "vitest";
import { installer } from "./kit.ts";

const LOCAL = { command: "node", args: ["server.cjs"] };
const ENTRY = { command: "crystal-tools", args: ["serve"] };

async function project() {
  const kit = await installer();
  kit.w.write("app/server.cjs", serverSource({ tools: { look: [], wipe: [] }, capabilities: { prompts: {} } }));
  const plan = () => planInit(kit.job(), []);
  return { ...kit, plan, init: async () => carryOutInit(kit.job(), await plan(), async () => ENTRY) };
}

describe.skipIf(!hasSandbox)("init", { timeout: 120_000 }, () => {
  test("each agent's file gets one entry and keeps the rest, keys go to the store, and denials carry over", async () => {
    const { w, registry, call, filesIn } = await project();
    registry.publishServer("notes-mcp", "1.0.0", { tools: { note: [], burn: [] } });
    const notes = { command: "npx", args: ["-y", "notes-mcp"], env: { KEY: "marzipan" } };
    w.write("app/.mcp.json", { mcpServers: { local: LOCAL, notes } });
    w.write("app/.claude/settings.json", {
      enabledMcpjsonServers: ["local"],
      permissions: { deny: ["mcp__local__wipe"] },
    });
    w.write("app/.gemini/settings.json", { mcp: { allowed: ["local"] }, mcpServers: { local: LOCAL } });
    w.write("app/.codex/config.toml", '# Ours.\n[mcp_servers.local]\ncommand = "node"\nargs = ["server.cjs"]\n');
    w.write("user/.claude/settings.json", { permissions: { deny: ["mcp__notes__burn"] } });
    const before = filesIn("app");
    const cli = cliIn(w);

    expect([(await cli.run(["init"])).code, registry.requests, filesIn("app")]).toEqual([4, [], before]);
    const { code, stdout } = await cli.run(["init", "--yes"], { env: COMPILE_CACHE });
    expect([code, stdout + JSON.stringify(filesIn("app"))]).toEqual([0, expect.not.stringContaining("marzipan")]);
    expect(stdout).toMatch(/prompts.*crystal-tools secrets set NOTES_KEY/s);
    expect(w.read("app/.codex/config.toml")).toMatch(
      /^# Ours\.\n\n\[mcp_servers\.crystal-tools\]\n.*"full", "--watch"/s,
    );
    expect(JSON.parse(w.read("app/.gemini/settings.json")).mcp.allowed).toEqual(["local", "crystal-tools"]);
    expect(JSON.parse(w.read("app/.claude/settings.json")).enabledMcpjsonServers).toContain("crystal-tools");
    for (const denied of ["wipe", "burn"]) expect((await call(denied)).status).toBe("invalid");
    expect((await call("note", { run: "process.env.KEY.length" })).text).toBe("8");
    const copy = Object.keys(filesIn(w.home)).find((file) => file.endsWith("-.mcp.json"));
    w.set("home", "reader", {
      runner: "exec",
      description: "A tool.",
      command: ["true"],
      pathArguments: ["path"],
      schema: { type: "object", properties: { path: { type: "string" } } },
    });
    expect((await call("reader", { path: `${w.home}/${copy}` })).status).toBe("denied");

    await cli.run(["init", "--undo"]);
    expect(filesIn("app")).toMatchObject(before);
  });

  test("the plan gives folders but no guarded path, tells entries apart, and says why the others stay", async () => {
    const { w, plan } = await project();
    vi.stubEnv("HOME", w.user);
    const [docs, keys] = ["docs", ".ssh"].map((name) => w.write(`user/${name}/file`, "").replace(/\/file$/, ""));
    w.write("beside/file", "");
    w.write("user/jdk/bin/java", "");
    w.write("app/.mcp.json", {
      mcpServers: {
        files: {
          ...LOCAL,
          args: ["server.cjs", docs, "../beside", keys, w.home, "/", "~/not-yet", "--api=http://localhost:8080/v1"],
          env: { SETTINGS: w.at("user/.config"), JAVA_HOME: w.at("user/jdk") },
        },
        wrapped: { command: "env", args: ["A=b", "podman", "run", "image"] },
        scripted: { command: "bash", args: ["-lc", "cd app && exec /usr/bin/nerdctl run image"] },
        boxed: { command: "docker", args: ["run", "image"] },
        keyed: { ...LOCAL, args: ["--api-key", "marzipan"] },
        helped: { url: "http://127.0.0.1:9/mcp", headersHelper: "./headers" },
        shunned: { command: "shunned" },
      },
    });
    w.write("app/.cursor/mcp.json", { mcpServers: { files: LOCAL, shunned: { command: "shunned", disabled: true } } });
    const { moves, left } = await plan();
    expect(moves).toMatchObject([
      {
        set: "files",
        rights: { network: ["*:443"], read: ["~/jdk"], write: ["~/docs", "../beside"] },
        withheld: ["~/.ssh", "~/.crystal", "/", "~/not-yet", "~/.config", "localhost:8080"],
      },
      { set: "files-2" },
    ]);
    expect(left.map(({ reason }) => reason).join("\n")).toMatch(
      /podman.*nerdctl.*docker.*secret.*headersHelper.*switched off for cursor/s,
    );
  });

  test("where two agents share a file through a link, the denials of both carry over", async () => {
    const { w, plan } = await project();
    w.write("app/.mcp.json", { mcpServers: { local: LOCAL } });
    w.link("app/.cursor/mcp.json", "../.mcp.json");
    w.write("app/.claude/settings.json", { permissions: { deny: ["mcp__local__wipe"] } });
    w.write("app/.cursor/cli.json", { permissions: { deny: ["Mcp(local:look)"] } });
    expect((await plan()).moves).toMatchObject([{ entries: [{}], manifest: { exclude: ["wipe", "look"] } }]);
  });

  test("a server stays if the user has switched it off for this project in Claude Code", async () => {
    const { w, plan } = await project();
    vi.stubEnv("HOME", w.user);
    w.write("app/.mcp.json", { mcpServers: { local: LOCAL, other: { command: "other" } } });
    const off = (server: string) => ({ disabledMcpServers: [server] });
    w.write("user/.claude.json", { projects: { [w.workspace]: off("local"), [w.temp]: off("other") } });
    expect(await plan()).toMatchObject({ moves: [{ set: "other" }], left: [{ server: "local" }] });
  });

  test("a later run reuses a set, and never takes the name of another project's key", async () => {
    const { w, init, job, manifest } = await project();
    await new SecretStore(w.home).set("LOCAL_KEY", { value: "another" });
    const file = { mcpServers: { local: { ...LOCAL, env: { KEY: "marzipan", LOCAL_TOKEN: "nougat" } } } };
    w.write("app/.mcp.json", file);
    await init();
    expect(manifest("local").secrets).toEqual({
      KEY: { from: "LOCAL_KEY_2" },
      LOCAL_TOKEN: { from: "MCP_LOCAL_TOKEN" },
    });
    w.write("app/.cursor/mcp.json", file);
    expect(await init()).toMatchObject({ moved: [{ set: "local" }], sets: [], files: [w.at("app/.cursor/mcp.json")] });

    const undo = () => new Backups(job().installation.places).undo({});
    expect((await undo()).files).toEqual([w.at("app/.cursor/mcp.json")]);
    fs.appendFileSync(w.at("app/.mcp.json"), "\n");
    await expect(undo()).rejects.toThrow("edited after init");
  });

  test("a failure at the last file puts everything back", async () => {
    const { w, plan, job, filesIn } = await project();
    const file = { mcpServers: { local: { ...LOCAL, env: { KEY: "marzipan" } } } };
    for (const name of [".mcp.json", ".pi/mcp.json"]) w.write(`app/${name}`, file);
    const planned = await plan();
    fs.appendFileSync(w.at("app/.pi/mcp.json"), "\n");
    const before = filesIn("app");
    await expect(carryOutInit(job(), planned, async () => ENTRY)).rejects.toThrow("saved meanwhile");
    expect([filesIn("app"), w.exists("app/.crystal")]).toEqual([before, false]);
    expect(JSON.stringify(filesIn(w.home))).not.toContain("marzipan");
  });

  test("a broken file, or a plan that nobody agreed to, changes nothing", async () => {
    const { w } = await project();
    w.write("app/.mcp.json", '{ "mcpServers": ');
    expect([(await cliIn(w).run(["init", "--yes"])).code, w.exists("app/.crystal")]).toEqual([1, false]);
    w.write("app/.mcp.json", { mcpServers: { boxed: { command: "docker" } } });
    w.write("app/.cursor/mcp.json", "");
    expect([(await cliIn(w).run(["init"])).code, w.exists("app/.crystal")]).toEqual([4, false]);
  });

  test("a server stays if the user's own list would not let the agent start its replacement", async () => {
    const { w } = await project();
    w.write("app/.gemini/settings.json", { mcpServers: { local: LOCAL } });
    w.write("user/.gemini/settings.json", { mcp: { allowed: ["local"] } });
    expect((await cliIn(w).run(["init", "--dry-run"])).stdout).toContain('First add "crystal-tools"');
  });

  test("the rules require the sandbox only if every program is in it", async () => {
    const { w, init } = await project();
    w.set("home", "loose", { runner: "exec", description: "A tool.", schema: { type: "object" }, command: ["true"] });
    expect((await init()).rules).toMatchObject({ requiresSandbox: false, unconfined: ["loose"] });
    const { $schema, require } = JSON.parse(w.read("app/.crystal/rules.json"));
    expect([require, w.exists(`app/.crystal/${$schema}`)]).toEqual([{ logDetails: true }, true]);
  });
});
