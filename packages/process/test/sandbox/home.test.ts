import fs from "node:fs";
import { hasSandbox } from "test-kit/sandbox";
import { describe, expect, test } from "vitest";
import { confinedWorld } from "./confined.ts";

function opening(w: ReturnType<typeof confinedWorld>, rights: Record<string, string>, more: object = {}) {
  const paths = Object.entries(rights).map(([name, access]) => ({ path: w.at(name), access }));
  return { sandbox: w.rights({ paths: [{ path: w.workspace, access: "write" }, ...paths], ...more }) };
}

function keptHome(w: ReturnType<typeof confinedWorld>) {
  fs.mkdirSync(w.at("kept"));
  return { keptHome: w.at("kept") };
}

describe.skipIf(!hasSandbox).each(["bubblewrap", "srt"])("HOME, with %s", (backend) => {
  test("leads to what is opened, and a kept one lasts", async () => {
    const w = confinedWorld(backend);
    w.write("user/.npmrc", "ours\n");
    w.write("user/.cache/my pip/old", "cached\n");
    const rights = { "user/.npmrc": "read", "user/.cache/my pip": "write" };
    const script =
      'cd; cat .npmrc ".cache/my pip/old"; printf x | tee -a .cache/own >> ".cache/my pip/new"; cat .cache/own';
    const kept = keptHome(w);
    const texts = [];
    for (const more of [{}, kept, kept]) texts.push((await w.sh(script, opening(w, rights, more))).text);
    expect(texts).toEqual(["ours\ncached\nx", "ours\ncached\nx", "ours\ncached\nxx"]);
    expect([w.read("user/.cache/my pip/new"), w.exists("user/.cache/own")]).toEqual(["xxx", false]);
  });
});

describe.skipIf(!hasSandbox)("HOME", () => {
  test("a kept one follows the permissions as they change, and loses nothing", async () => {
    const w = confinedWorld();
    const kept = keptHome(w);
    w.write("user/.cache/pip/file", "real\n");
    const own = "mkdir -p ~/.cache/pip && echo own > ~/.cache/pip/file";
    await w.sh(own, opening(w, {}, kept));
    const linked = await w.sh(
      "cat ~/.cache/pip/file ~/.set-aside.*/pip/file",
      opening(w, { "user/.cache/pip": "read" }, kept),
    );
    expect(linked.text).toBe("real\nown\n");
    expect((await w.sh(own, opening(w, {}, kept))).failed).toBeUndefined();
  });

  test("a link in a kept one does not lead the host to write elsewhere", async () => {
    const w = confinedWorld();
    const kept = keptHome(w);
    w.write("user/.cache/pip/file", "");
    w.write("elsewhere/file", "");
    w.link("kept/.cache", w.at("elsewhere"));
    w.link("kept/.sandbox-links", w.at("elsewhere/list"));
    const { text } = await w.sh("ls ~/.cache/pip", opening(w, { "user/.cache/pip": "write" }, kept));
    expect([text, fs.readdirSync(w.at("elsewhere"))]).toEqual(["file\n", ["file"]]);
  });

  test("with the whole folder opened, what is hidden stays so, and a write lands only if it may", async () => {
    const w = confinedWorld();
    w.write("user/.ssh/key", "made-up\n");
    const script = "cd; cat diary.txt .ssh/key; echo x > new";
    expect((await w.sh(script, opening(w, { user: "read", "user/.ssh": "hidden" }))).text).toBe("private\n");
    expect(w.exists("user/new")).toBe(false);
    expect((await w.sh(script, opening(w, { user: "write", "user/.ssh": "hidden" }))).text).toBe("private\n");
    expect(w.exists("user/new")).toBe(true);
  });

  test.each(["read", "write"])(
    "saving a file with the right to %s by rename fails, and is not lost in silence",
    async (access) => {
      const w = confinedWorld();
      const output = await w.sh("sed -i s/private/changed/ ~/diary.txt", opening(w, { "user/diary.txt": access }));
      expect(output).toMatchObject({
        failed: true,
        footer: expect.stringMatching(/cannot replace.*permissions\.write/),
      });
    },
  );
});
