import fs from "node:fs";
import { openRegistry } from "@crystal-tools/host";
import { execRunner } from "@crystal-tools/runner-exec";
import { httpSetRunner } from "@crystal-tools/runner-http";
import { world } from "test-kit";
import { expect, test } from "vitest";

const SET = "app/.crystal/tools/deploy";
const TOOL = {
  name: "ship",
  description: "Ships.",
  schema: { type: "object", properties: { file: { type: "string" } } },
};
const BOXED = { runner: "exec", command: ["true"], sandbox: true, tools: [TOOL] };
const API = { runner: "http", baseUrl: "https://a.example", tools: [{ ...TOOL, method: "POST", path: "/" }] };

async function trusted(manifest: object, files: Record<string, string> = {}) {
  const w = world();
  w.write(`${SET}/tools.json`, manifest);
  for (const [name, text] of Object.entries(files)) w.write(`${SET}/${name}`, text);
  const registry = await openRegistry({
    home: w.home,
    workspace: w.workspace,
    runners: [execRunner(), httpSetRunner()],
  });
  expect((await registry.trust([])).sets).toMatchObject([{ trusted: true, changes: undefined }]);
  const look = async () => (await registry.trust([], { confirm: () => false })).sets[0]!;
  return { w, registry, look };
}

const secret = (entry: object) => ({ ...BOXED, secrets: { KEY: entry } });

test.each<[object, object, string[], string[]?]>([
  [BOXED, { permissions: { read: ["~"], env: ["CI"] } }, ["may read ~", "may read the variable CI"]],
  [{ ...BOXED, permissions: { write: ["/srv"] } }, { permissions: { read: ["/srv"] } }, [], ["may write /srv"]],
  [
    { ...BOXED, permissions: { network: ["old.example", "kept.example"] } },
    { permissions: { network: ["kept.example", "*:443", "tcp://db.example:5432"] } },
    ["may connect to any host on port 443", "may connect to tcp://db.example:5432"],
    ["may connect to old.example"],
  ],
  [BOXED, { sandbox: false }, ["runs unconfined, with all of your rights"]],
  [BOXED, { keepHome: true }, ["keeps a home folder between calls"]],
  [
    { ...BOXED, readOnly: true },
    { readOnly: false },
    ["may change things, since it is not readOnly", '"ship" is not readOnly'],
  ],
  [
    { ...BOXED, tools: [{ ...TOOL, pathArguments: ["file"] }] },
    { tools: [TOOL] },
    ['"ship" has no fence on its argument file'],
  ],
  [BOXED, { tools: [TOOL, { ...TOOL, name: "more" }] }, []],
  [secret({}), secret({ from: "LIVE" }), ["receives the secret LIVE, as KEY"], ["receives the secret KEY"]],
  [
    secret({ hosts: ["a.example"] }),
    secret({}),
    ["receives the secret KEY"],
    ["may connect to a.example", "may send the secret KEY to a.example"],
  ],
  [API, { baseUrl: "https://b.example" }, ["may connect to https://b.example"], ["may connect to https://a.example"]],
  [API, { headers: { "X-Key": "{{env.KEY}}" } }, ["may read the variable KEY"]],
])("%j with %j gains the rights %j", async (manifest, change, added, removed = []) => {
  const { w, look } = await trusted(manifest);
  w.write(`${SET}/tools.json`, { ...manifest, ...change });
  expect(await look()).toMatchObject({ trusted: false, changes: { rights: { added, removed } } });
});

test("text is kept for a diff, but not that of a binary file, a large one, a credential or a file elsewhere", async () => {
  const { w, registry, look } = await trusted(BOXED, { "run.sh": "old\n", "same.txt": "same", "gone.txt": "gone" });
  const fresh = { "run.sh": "new\n", "lib/a.bin": "a\0b", "big.txt": "x".repeat(300_000), ".env": "KEY=made-up" };
  for (const [name, text] of Object.entries(fresh)) w.write(`${SET}/${name}`, text);
  w.link(`${SET}/diary`, w.write("user/diary.txt", "made-up"));
  fs.rmSync(w.at(`${SET}/gone.txt`));

  const files = (await look()).changes?.files ?? [];
  expect(Object.fromEntries(files.map(({ name, before, after }) => [name, [before?.text, after?.text]]))).toEqual({
    "run.sh": ["old\n", "new\n"],
    "gone.txt": ["gone", undefined],
    ...Object.fromEntries(["lib/a.bin", "big.txt", ".env", "diary"].map((name) => [name, [undefined, undefined]])),
  });
  await registry.trust([]);
  const copies = () =>
    fs.readdirSync(`${w.home}/trusted`).map((name) => fs.readFileSync(`${w.home}/trusted/${name}`, "utf8"));
  expect(copies()).toEqual([expect.not.stringContaining("made-up")]);
  await registry.revokeTrust([]);
  expect(copies()).toEqual([]);
});

test("a yes trusts the files that were shown, and not those that came while the question was open", async () => {
  const { w, registry } = await trusted(BOXED);
  w.write(`${SET}/shown.sh`, "true");
  await registry.trust([], { confirm: () => Boolean(w.write(`${SET}/late.sh`, "true")) });
  expect(await registry.set("deploy")).toMatchObject({ trusted: false });
  fs.rmSync(w.at(`${SET}/late.sh`));
  expect(await registry.set("deploy")).toMatchObject({ trusted: true });
});

test("trust with no copy says so once the set has changed, and counts every right as new", async () => {
  const { w, look } = await trusted(secret({}));
  fs.rmSync(`${w.home}/trusted`, { recursive: true });
  expect((await look()).changes).toEqual({ rights: { added: [], removed: [] }, tools: [], files: [] });
  w.write(`${SET}/new.sh`, "true");
  expect((await look()).changes).toMatchObject({
    hasNoCopy: true,
    rights: { added: expect.arrayContaining(["receives the secret KEY"]) },
  });
});
