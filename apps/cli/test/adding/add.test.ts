import fs from "node:fs";
import { homedir } from "node:os";
import { addSet, installSets } from "@crystal-tools/installer/internal";
import { SecretStore } from "@crystal-tools/store/internal";
import { execManifest, loopback, world } from "test-kit";
import { COMPILE_CACHE, cliIn } from "test-kit/cli";
import { hasSandbox } from "test-kit/sandbox";
import { describe, expect, test } from "vitest";
import { directCli } from "../direct.ts";
import { installer, saying, serving } from "./kit.ts";

describe.skipIf(!hasSandbox)("add", { timeout: 120_000 }, () => {
  test("a package becomes a confined set that can be committed, and a clone gets it back with install", async () => {
    const { w, registry, add, call, manifest, filesIn } = await installer();
    const start = 'try { fs.writeFileSync("started", "") } catch {}; if (!process.env.KEY) process.exit(1)';
    const scripts = { postinstall: "touch built" };
    registry.publishServer("@acme/notes-mcp", "1.0.0", { tools: { search: ["path"] }, start }, { scripts });
    const given = { secret: ["KEY"], args: [`${w.workspace}/docs`, `--in=${homedir()}/docs`] };

    const added = await add("npm:@acme/notes-mcp", { given });
    expect(added).toMatchObject({ resolved: "1.0.0", tools: ["notes_search"], unsetSecrets: ["KEY"] });
    expect(manifest("notes")).toMatchObject({ sandbox: true, tools: { search: { pathArguments: ["path"] } } });
    expect(JSON.parse(w.read(`${added.path}/${manifest("notes").$schema}`)).title).toBe("tools.json");
    const files = filesIn("app");
    expect(Object.keys(files).filter((file) => /(started|built)$/.test(file))).toEqual([]);
    for (const local of [w.root, homedir(), registry.url]) expect(JSON.stringify(files)).not.toContain(local);

    registry.publishServer("@acme/notes-mcp", "1.1.0", { tools: {} });
    fs.rmSync(`${added.path}/node_modules`, { recursive: true });
    expect((await cliIn(w).run(["call", "notes_search"])).stderr).toContain("crystal-tools install notes");
    expect((await directCli(w).run(["doctor"])).stdout).toContain("crystal-tools install notes");
    const { document } = await cliIn(w).json(["install"], { env: COMPILE_CACHE });
    expect(document.sets).toMatchObject([{ installed: ["npm"], trusted: true }]);
    await new SecretStore(w.home).set("KEY", { value: "made-up" });
    const { text, entry } = await call("notes_search", { run: "process.argv.slice(2).join()" });
    expect([JSON.parse(text), entry?.confinement]).toEqual([given.args.join(), "sandbox"]);
  });

  test("an unknown package, a server that fails, a no and an interrupt all leave nothing", async () => {
    const { w, add, commit, job } = await installer();
    const broken = commit(serving({ tools: {}, start: 'throw new Error("Set the API key")' }), "broken");
    await expect(add("npm:missing")).rejects.toThrow("Check the name");
    await expect(add("npm:missing", { given: { args: ["postgres://ada:hush@db"] } })).rejects.toThrow("committed");
    await expect(add(broken)).rejects.toThrow(/Set the API key.*--secret/s);
    const request = { origin: commit(saying("hi")), given: {} };
    expect(await addSet(job(), request, async ({ tools }) => tools)).toEqual(["upstream"]);
    const interrupt = new AbortController();
    const interrupted = job({ signal: interrupt.signal, onProgress: () => setImmediate(() => interrupt.abort()) });
    await expect(addSet(interrupted, request, (addition) => addition.accept())).rejects.toThrow("aborted");
    expect([fs.readdirSync(w.workspace), fs.readdirSync(`${w.home}/staging`)]).toEqual([[], []]);
  });

  test("a secret can be bound to a host in a set whose author asked for no sandbox", async () => {
    const { add, commit, manifest } = await installer();
    await add(commit(saying("hi")), { given: { secret: ["KEY@api.example.com"] } });
    expect(manifest("upstream").secrets).toEqual({ KEY: { hosts: ["api.example.com"] } });
  });

  test("a set that cannot be trusted is taken out again", async () => {
    const { w, add, commit } = await installer();
    w.write(`${w.home}/tool-trust.json`, "damaged");
    await expect(add(commit(saying("hi")))).rejects.toThrow("damaged");
    expect(fs.readdirSync(w.workspace)).toEqual([]);
  });

  test("a git dependency fails by name, and with --run-scripts it is prepared in the sandbox", async () => {
    const { w, add, commit, filesIn } = await installer();
    const prepare = `touch prepared; touch ${w.user}/escaped; echo '{}' > ../../tools.json; true`;
    const library = commit({ "package.json": { name: "library", version: "1.0.0", scripts: { prepare } } }, "library");
    const origin = commit({ ...saying("hi"), "package.json": { dependencies: { library } } });
    await expect(add(origin)).rejects.toThrow(/library.*--run-scripts/s);
    const { path } = await add(origin, { runScripts: true });
    expect([Object.keys(filesIn(path)).includes("node_modules/library/prepared"), w.exists("user/escaped")]).toEqual([
      true,
      false,
    ]);
  });

  test("a package with a tools.json is that set, and its own .npmrc is not read", async () => {
    const { registry, add, call } = await installer();
    registry.publishNpm("word", "1.0.0", { "index.js": 'module.exports = "hi"' });
    const files = {
      "tools.json": execManifest(["node", "./run.cjs"]),
      "run.cjs": 'process.stdout.write(require("word"))',
      ".npmrc": `registry=${registry.url}/theirs/`,
    };
    registry.publishNpm("greet", "1.0.0", files, {
      dependencies: { word: "1" },
      devDependencies: { gone: "workspace:*" },
    });
    await add("npm:greet");
    expect(await call("greet")).toMatchObject({ text: "hi", entry: { confinement: "sandbox" } });
  });

  test("install takes an untrusted module set's link to its own types, and never works outside a set", async () => {
    const { w, registry, job } = await installer();
    registry.publishNpm("word", "1.0.0", { "index.js": "" });
    const asked = { dependencies: { word: "1" }, devDependencies: { types: "file:./types" } };
    const types = { name: "types", version: "1.0.0" };
    const packages = {
      "": asked,
      "node_modules/types": { resolved: "types", link: true },
      "node_modules/word": { version: "1.0.0", resolved: `${registry.url}/word/-/1.0.0.tgz` },
      types: { ...types, dev: true },
    };
    const cwd = w.set("project", "say", execManifest(["true"]), {
      "package.json": asked,
      "package-lock.json": { lockfileVersion: 3, packages },
      "types/package.json": types,
    });
    expect((await installSets(job(), [], {})).notes).toEqual([]);
    expect(fs.readdirSync(`${cwd}/node_modules`)).toEqual(expect.arrayContaining(["types", "word"]));

    for (const name of ["package.json", "package-lock.json"]) fs.copyFileSync(`${cwd}/${name}`, `${w.user}/${name}`);
    fs.rmSync(`${cwd}/package.json`);
    expect((await installSets(job(), [], {})).notes[0]?.message).toContain("say/package.json");
    expect(w.exists("user/node_modules")).toBe(false);
  });

  test("a link that leads out of a set is refused", async () => {
    const { w, add, commit } = await installer();
    w.link("upstream/set/inner", ".");
    w.link("upstream/set/data", "inner/../private.txt");
    const origin = commit({ "private.txt": "", "set/tools.json": execManifest(["true"]) });
    await expect(add(origin, { path: "set" })).rejects.toThrow("its link data leads out");
  });

  test("only the home lets an added set run unconfined, and only trust's own question sets that", async () => {
    const { w, add, call, commit } = await installer();
    const origin = commit(saying("hi", { sandbox: false, approval: "always" }));
    const confinement = async () => (await call("upstream")).entry?.confinement;
    await expect(add(origin)).rejects.toThrow("--unconfined");
    await add(origin, { unconfined: true });
    expect((await call("upstream")).entry).toMatchObject({ confinement: "none", approval: { effective: "inherit" } });

    const cli = cliIn(w);
    await cli.run(["trust", "--revoke"]);
    expect((await cli.run(["trust", "--yes"])).stderr).toContain("trust upstream --unconfined");
    expect(await confinement()).toBe("sandbox");
    await cli.run(["trust", "--unconfined"]);
    expect(await confinement()).toBe("none");
    w.write("app/.crystal/tools/upstream/tools.origin.json", { version: 1, origin: "npm:other", resolved: "1.0.0" });
    expect(await confinement()).toBe("sandbox");

    w.write("app/.crystal/rules.json", { require: { sandbox: true } });
    await expect(add(origin, { name: "again", unconfined: true })).rejects.toThrow("The sandbox is required");
  });
});

test.for(["--bin", "--path"])("%s is refused for a remote server, before it is asked anything", async (flag) => {
  const server = await loopback((_, response) => response.end());
  const { code, stderr } = await directCli(world()).run(["add", server.url, flag, "server"]);
  expect([code, stderr, server.requests]).toEqual([2, expect.stringContaining(`${flag} is for`), []]);
});
