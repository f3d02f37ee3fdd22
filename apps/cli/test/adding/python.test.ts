import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { installSets } from "@crystal-tools/installer/internal";
import { execManifest } from "test-kit";
import { environmentOf } from "test-kit/cli";
import { hasSandbox, isInstalled } from "test-kit/sandbox";
import { describe, expect, test } from "vitest";
import { installer } from "./kit.ts";

const SERVER = `import json, sys
def main():
    for line in sys.stdin:
        message = json.loads(line)
        result = {"protocolVersion": "2025-06-18", "capabilities": {"tools": {}}, "serverInfo": {"name": "a", "version": "1"},
                  "tools": [{"name": "tick", "inputSchema": {"type": "object"}}], "content": [{"type": "text", "text": "tock"}]}
        if "id" in message: print(json.dumps({"jsonrpc": "2.0", "id": message["id"], "result": result}), flush=True)
`;
const PRINTS_WORD = execManifest(["python3", "-c", "import word; print(word.WORD, end='')"], {}, { sandbox: true });

describe.skipIf(!hasSandbox || !isInstalled("uv"))("Python", { timeout: 120_000 }, () => {
  test("a package with no wheel is built only with --run-scripts, and then in the sandbox", async () => {
    const { w, registry, add, call } = await installer();
    registry.publishSource("clock", "1.0", SERVER, `os.system("touch ${w.user}/escaped")`);
    await expect(add("pypi:clock")).rejects.toThrow("--run-scripts");
    const { path } = await add("pypi:clock", { runScripts: true });
    expect([(await call("tick")).text, w.exists("user/escaped")]).toEqual(["tock", false]);
    expect(w.read(`${path}/requirements.txt`)).toMatch(/^clock==1\.0 \\\s+--hash=sha256:\w+\n$/);
  });

  test("install runs nothing of an untrusted set's, and takes nothing from where it says", async () => {
    const { w, registry, call, job, sets } = await installer();
    registry.publishWheel("word", "1.0", 'WORD = "hi"');
    const trap = `#!/bin/sh\ntouch ${w.user}/ran\n`;
    const folder = w.set("project", "say", PRINTS_WORD, {
      "requirements.txt": `word\n--index-url ${registry.url}/theirs\n`,
      "uv.toml": `index-url = "${registry.url}/theirs"`,
      ".python-version": "./.venv/bin/python",
      ".venv/bin/python": trap,
    });
    expect((await installSets(job(), [], {})).notes[0]?.message).toContain("requirements.txt:2:");
    w.write(`${folder}/requirements.txt`, "word\n");
    expect((await installSets(job(), [], {})).notes).toEqual([]);
    expect([w.exists("user/ran"), registry.requests.join().includes("theirs")]).toEqual([false, false]);
    await sets().trust(["say"]);
    expect((await call("say")).text).toBe("hi");
  });

  test("install replaces a .venv that came with a clone, though the set lists no package", async () => {
    const { w, job } = await installer();
    const folder = w.set("project", "say", PRINTS_WORD, { "requirements.txt": "# None.\n", ".venv/planted.pth": "" });
    const unlisted = w.set("project", "unlisted", PRINTS_WORD, { ".venv/made-by-crystal-tools": "" });
    const linked = w.set("project", "linked", PRINTS_WORD);
    const elsewhere = w.write("user/env/made-by-crystal-tools", "");
    w.link(`${linked}/.venv`, w.at("user/env"));
    expect((await installSets(job(), [], {})).notes).toEqual([]);
    const files = [`${folder}/.venv/planted.pth`, `${unlisted}/.venv`, `${linked}/.venv`, elsewhere];
    expect(files.filter((file) => w.exists(file))).toEqual([elsewhere]);
  });

  test("a set that lacks its packages says to install, which follows its uv.lock", async () => {
    const { w, registry, call, job } = await installer();
    registry.publishWheel("word", "1.0", 'WORD = "locked"');
    const project = '[project]\nname = "say"\nversion = "1"\nrequires-python = ">=3.8"\ndependencies = ["word"]\n';
    const cwd = w.set("home", "say", PRINTS_WORD, { "pyproject.toml": project });
    await promisify(execFile)("uv", ["lock"], { cwd, env: environmentOf(w) });
    registry.publishWheel("word", "2.0", 'WORD = "newer"');
    expect((await call("say")).text).toContain("crystal-tools install say");
    expect((await installSets(job(), ["say"], {})).notes).toEqual([]);
    expect((await call("say")).text).toBe("locked");
  });
});
