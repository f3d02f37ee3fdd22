import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { createHost } from "@crystal-tools/host";
import { world } from "test-kit";
import { hostIn } from "test-kit/host";
import { namesIn, stage, tool } from "test-kit/stage";
import { expect, test } from "vitest";

test("a project set hides its home twin even when it is disabled or broken, and discovery creates nothing", async () => {
  const w = world();
  const { runners, install } = stage(w);
  for (const name of ["kept", "broken", "off", "Swapped"]) install("home", name);
  install("project", "Swapped", [tool("newer")]);
  install("project", "off", [], { enabled: false });
  w.set("project", "broken", "{");
  w.write("app/.crystal/tools/kept/README.md", "");
  const files = fs.readdirSync(w.root, { recursive: true });

  const host = await hostIn(w, { runners });
  expect([namesIn(host), host.notes.map(({ set }) => set)]).toEqual([["kept", "newer"], ["broken"]]);
  expect(fs.readdirSync(w.root, { recursive: true })).toEqual(files);
});

test("a workspace whose .crystal is the home, by a link too, has only home sets", async () => {
  const w = world();
  const { runners, install } = stage(w);
  install("home", "mine");
  w.link("app/.crystal", w.home);
  for (const workspace of [w.user, w.workspace]) {
    expect((await hostIn(w, { runners, workspace })).catalog().map(({ source }) => source)).toEqual(["home"]);
  }
});

test("a tool that breaks a rule refuses its set, which is then closed, but a bad schema costs only its tool", async () => {
  const w = world();
  const { runners, install, events } = stage(w);
  install("home", "a", [tool("twin"), tool("twin")]);
  install("home", "b", [tool("two words")]);
  install("home", "c", [tool("c", { schema: { type: "array" } }), tool("sound")]);
  install("home", "d", [tool("d", { pathArguments: ["pth"] })]);
  const host = await hostIn(w, { runners });
  expect([namesIn(host), host.notes.map(({ set, code }) => `${set} ${code}`)]).toEqual([
    ["sound"],
    ["a", "b", "c", "d"].map((set) => `${set} invalid-tool`),
  ]);
  expect(events.filter((event) => event.startsWith("close")).sort()).toEqual(["close a", "close b", "close d"]);
});

test("a manifest that is too large, a FIFO, a folder or a dangling link is refused unread", async () => {
  const w = world();
  const { runners } = stage(w);
  w.set("home", "a", " ".repeat(4 * 2 ** 20 + 1));
  w.write("user/.crystal/tools/b/tools.json/file", "");
  w.link("user/.crystal/tools/c/tools.json", "nowhere");
  fs.mkdirSync(w.at("user/.crystal/tools/d"));
  execFileSync("mkfifo", [w.at("user/.crystal/tools/d/tools.json")]);
  const { notes } = await hostIn(w, { runners });
  expect(notes.map(({ message }) => /4 MiB|regular|nowhere/.exec(message)?.[0])).toEqual([
    "4 MiB",
    "regular",
    "nowhere",
    "regular",
  ]);
});

test("a catalog stops at 10,000 tools, with one note", async () => {
  const w = world();
  const { runners, install } = stage(w);
  install(
    "home",
    "many",
    Array.from({ length: 10_005 }, (_, index) => tool(`t${index}`)),
  );
  const host = await hostIn(w, { runners });
  expect([namesIn(host).at(-1), host.notes.map(({ code }) => code)]).toEqual(["t9999", ["too-many-tools"]]);
});

test("tools are left out by name, by catalog and for a text-only model", async () => {
  const w = world();
  const { runners, install } = stage(w);
  install("home", "kit", [tool("a"), tool("b", { catalogs: ["plan"] }), tool("c", { needsImages: true }), tool("d")]);
  const host = await hostIn(w, { runners, disabledTools: ["d"], images: false, approval: "full" });
  expect([namesIn(host), host.catalog().length]).toEqual([["a", "b"], 1]);
  expect(await host.call({ name: "b" })).toMatchObject({ status: "invalid", text: '"b" is not in the work catalog.' });
});

test("an unreadable config.json stops a host from starting, and leaves a running one as it was", async () => {
  const w = world();
  const { runners, install } = stage(w);
  install("home", "kit");
  const host = await hostIn(w, { runners });
  w.config('{\n"externalTools": nope }');
  const error = { code: "unreadable-config", notes: [{ line: 2 }] };
  await expect(createHost({ ...w, runners })).rejects.toMatchObject(error);
  await expect(host.reload()).rejects.toMatchObject(error);
  expect(namesIn(host)).toEqual(["kit"]);
});
