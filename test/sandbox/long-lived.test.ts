import fs from "node:fs";
import { moduleRunner } from "@crystal-tools/runner-module";
import { world } from "test-kit";
import { hostIn } from "test-kit/host";
import { hasSandbox } from "test-kit/sandbox";
import { expect, test } from "vitest";

const MODULE = `import fs from "node:fs";
import { defineTool } from "@crystal-tools/contract";
let calls = 0;
const schema = { type: "object", properties: { name: { type: "string" } } };
export default defineTool({ name: "peek", description: "Read.", schema,
  invoke: ({ name }) => \`call \${++calls}: \${fs.readFileSync(name, "utf8")}\` });`;

test.skipIf(!hasSandbox)("a running process restarts once a file to hide is added, replaced or named", async () => {
  const w = world();
  const manifest = { runner: "module", entry: "index.ts", isolation: "process", sandbox: true };
  w.set("home", "peek", manifest, { "index.ts": MODULE });
  w.write("app/notes", "notes");
  w.write("app/.crystal/rules.json", {});
  const host = await hostIn(w, { runners: [moduleRunner()], approval: "full" });
  const peek = async (name: string) => (await host.call({ name: "peek", arguments: { name } })).text;

  expect([await peek("notes"), await peek("notes")]).toEqual(["call 1: notes", "call 2: notes"]);
  w.write("app/.env", "added");
  expect([await peek(".env"), await peek("notes")]).toEqual(["call 1: ", "call 2: notes"]);
  fs.renameSync(w.write("app/new", "replaced"), w.at("app/.env"));
  expect(await peek(".env")).toBe("call 1: ");
  w.write("app/.crystal/rules.json", { protectedPaths: ["notes"] });
  expect(await peek("notes")).toBe("call 1: ");
});
