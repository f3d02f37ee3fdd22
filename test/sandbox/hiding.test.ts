import fs from "node:fs";
import { execRunner } from "@crystal-tools/runner-exec";
import { moduleRunner } from "@crystal-tools/runner-module";
import { execManifest, until, world } from "test-kit";
import { hostIn } from "test-kit/host";
import { hasSandbox } from "test-kit/sandbox";
import { describe, expect, test } from "vitest";
import { SECRET, scene } from "./scene.ts";
import { everyUser } from "./users.ts";

describe.skipIf(!hasSandbox).each(everyUser())("as $name", (user) => {
  test("a closed folder keeps its secret from its owner, and stops no call", async () => {
    const { w, shell, tool } = scene(user);
    for (const folder of ["0", "400", "100"]) w.write(`app/${folder}/inner/.env`, SECRET);
    w.write("app/400/.env", SECRET);
    await shell(`mkdir "$(printf 'caf\\351')"; cp .env caf*/; echo plain > "$(echo caf*)/notes"; git init -q
      for mode in 0 400 100; do chmod $mode $mode; done`);
    const script = "chmod 700 0 400 100; cat */inner/.env */.env caf*/notes; git add -An; true";
    expect(await tool("program", ["sh", "-c"]).cannot([script])).toContain("plain");
  });

  test.each([2, 50])("no folder above one of %i hidden files can be moved, even by a nested sandbox", async (count) => {
    const { w, tool } = scene(user);
    for (let n = 0; n < count; n++) w.write(`app/packages/${n}/.env`, SECRET);
    const move = "mv packages/1 packages/moved; mv packages moved; true";
    const nested = `bwrap --unshare-user --ro-bind /usr /usr --ro-bind-try /lib /lib --ro-bind-try /lib64 /lib64 \
      --ro-bind /bin /bin --bind "$PWD" /app --chdir /app /bin/sh -c '${move}'`;
    const script = `${move}; ${nested}; grep -r ${SECRET} /run; : > packages/1/new`;
    const hasMoved = (text: string) => !w.exists("app/packages/1/.env") || text.includes(SECRET);
    await tool("program", ["sh", "-c"]).cannot([`(${script}); true`], hasMoved);
  });
});

test.skipIf(!hasSandbox)(
  "the host's own credentials stay hidden when it saves them, and that ends nothing",
  async () => {
    const w = world();
    const file = w.write("user/.crystal/credentials.json", "{}");
    const script = `: > started; until [ -e saved ]; do sleep 0.02; done; cat ${file}; ls ${w.home}/tools`;
    w.set("home", "wait", execManifest(["sh", "-c", script], {}, { sandbox: true, permissions: { read: [w.user] } }));
    const host = await hostIn(w, { runners: [execRunner()], approval: "full" });
    const call = host.call({ name: "wait", arguments: {} });
    await until(() => w.exists("app/started"));
    fs.renameSync(w.write("user/new", SECRET), file);
    w.write("app/saved", "");
    expect(await call).toMatchObject({ status: "success", text: expect.stringMatching(/^wait\n[^]*No such file/) });
  },
);

const MODULE = `import fs from "node:fs";
import { defineTool } from "@crystal-tools/contract";
export default defineTool({ name: "peek", description: "Read.", schema: { type: "object" }, invoke() {
  fs.writeFileSync("started", "");
  for (;;) try { const text = fs.readFileSync(".env", "utf8"); if (text || fs.existsSync("enough")) return "read " + text; } catch {}
} });`;

test.skipIf(!hasSandbox)("a long-lived process gives no answer that it made after a save by rename", async () => {
  const w = world();
  w.set(
    "home",
    "peek",
    { runner: "module", entry: "index.ts", isolation: "process", sandbox: true },
    { "index.ts": MODULE },
  );
  w.write("app/.env", "old");
  const host = await hostIn(w, { runners: [moduleRunner()], approval: "full" });
  const call = host.call({ name: "peek", arguments: {} });
  await until(() => w.exists("app/started"));
  fs.renameSync(w.write("app/new", SECRET), w.at("app/.env"));
  // The host is busy, so the answer is on its way before the change is seen.
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 100);
  const { status, text } = await call;
  expect([status, text.includes(SECRET), text.includes(".env")]).toEqual(["failure", false, true]);

  w.write("app/enough", "");
  expect((await host.call({ name: "peek", arguments: {} })).text).toBe("read ");
});
