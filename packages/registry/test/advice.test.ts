import { openRegistry } from "@crystal-tools/host";
import { execRunner } from "@crystal-tools/runner-exec";
import { shellRunner } from "@crystal-tools/runner-shell";
import { execManifest, type World, world } from "test-kit";
import { hostIn } from "test-kit/host";
import { expect, test } from "vitest";

const runners = [execRunner(), shellRunner()];
const STRING = { type: "string" };

/** Each warning's code, with the line of its file that it points at. */
async function warningsIn(w: World) {
  const notes = await (await openRegistry({ ...w, runners })).validate([]);
  expect((await hostIn(w, { runners })).notes).toEqual([]);
  return notes.map(({ code, file, line }) => `${code} ${w.read(file!).split("\n")[line! - 1]?.trim()}`);
}

test("a string that is named like a path and not fenced is pointed out, however its type is written", async () => {
  const w = world();
  const properties = {
    file: STRING,
    outputDir: { anyOf: [STRING, { type: "null" }] },
    log_path: { $ref: "#/$defs/text" },
    fenced_path: STRING,
    profile: STRING,
    path: { type: "integer" },
  };
  const schema = { type: "object", properties, $defs: { text: STRING } };
  w.set("home", "tool", { ...execManifest(["true"]), schema, pathArguments: ["fenced_path"] });
  w.write(
    `${w.home}/tools.toml`,
    '[[tools]]\nname = "a"\ndescription = "A."\nexecutor = "shell"\ncommand = "cat {{n}} {{file}}"\n[[tools.params]]\nname = "n"\n[[tools.params]]\nname = "file"\n',
  );

  expect(await warningsIn(w)).toEqual([
    'unfenced-path "file": {',
    'unfenced-path "outputDir": {',
    'unfenced-path "log_path": {',
    'unfenced-path name = "file"',
  ]);
});

test("so are a protection that a set does not get, a long name, and a workspace's tools.toml", async () => {
  const w = world();
  w.set("home", "open", { ...execManifest(["true"]), permissions: { network: ["example.com"] }, rules: [] });
  w.set("home", "shut", { ...execManifest(["true"]), permissions: { network: ["example.com"] }, sandbox: true });
  for (const length of [44, 45]) {
    w.set("home", "n".repeat(length), execManifest(["true"]));
  }
  w.write("app/.crystal/tools.toml", "[[tools]]\n");

  expect(await warningsIn(w)).toEqual([
    "unread-manifest [[tools]]",
    "long-name {",
    'no-protection "permissions": {',
    'no-protection "rules": []',
  ]);
});

test("so are rules under a name that is never read", async () => {
  const w = world();
  const files = ["app/.crystal/rule.json", "app/.crystal/tools/rules.json", "user/.crystal/rules.jsonc"];
  for (const file of [...files, "app/.crystal/rules.json"]) w.write(file, "{}");
  expect(await warningsIn(w)).toEqual(files.map(() => "misnamed-rules {}"));
});
