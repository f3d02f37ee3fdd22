import { SandboxRuntimeConfigSchema } from "@anthropic-ai/sandbox-runtime";
import { wrapCommandWithSandboxMacOS } from "@anthropic-ai/sandbox-runtime/dist/sandbox/macos-sandbox-utils.js";
import { expect, test } from "vitest";
import { settingsFor } from "../../src/sandbox/srt/settings.ts";
import { View } from "../../src/sandbox/view/view.ts";
import { confinedWorld, hostRule } from "./confined.ts";

/** The rules that srt writes for macOS, which it can do on any system. The last one that matches decides. */
function rulesFor(network: unknown): string[] {
  const view = new View();
  view.entries.set("/Users/ada/app", "write").set("/Users/ada/app/.git", "read").set("/Users/ada/app/.env", "hidden");
  const sandbox = confinedWorld("srt").rights({ network, privateFolders: ["/Users/ada"] });
  const settings = SandboxRuntimeConfigSchema.parse(settingsFor(view, sandbox, 4000, "darwin"));
  const { denyRead, allowRead, allowWrite, denyWrite } = settings.filesystem;
  return wrapCommandWithSandboxMacOS({
    ...settings.network,
    command: "true",
    needsNetworkRestriction: true,
    enableWeakerNetworkIsolation: settings.enableWeakerNetworkIsolation,
    readConfig: { denyOnly: denyRead, allowWithinDeny: allowRead },
    writeConfig: { allowOnly: ["/tmp/claude", ...allowWrite], denyWithinAllow: denyWrite },
  }).split(/\n(?=\()/);
}

test.each([
  ["file-read*", '/Users/ada"', "deny"],
  ["file-read*", '/Users/ada/app"', "allow"],
  ["file-read*", "/Users/ada/app/.env", "deny"],
  ["file-write*", '/Users/ada/app"', "allow"],
  ["file-write*", "/Users/ada/app/.git", "deny"],
  ["file-write*", "/tmp/claude", "deny"],
])("on macOS, the last word on %s of %s is %s", (operation, path, verdict) => {
  const last = rulesFor([]).findLast((rule) => rule.includes(` ${operation}`) && rule.includes(path));
  expect(last?.split(" ")[0]).toBe(`(${verdict}`);
});

test.each([
  ["no host", [], []],
  ["a host", [hostRule("http://a.invalid:1")], ["trustd"]],
  ["a port of loopback", [hostRule("http://localhost:5432")], ["trustd"]],
  ["tcp:// on loopback", [{ ...hostRule("http://localhost:5432"), tcp: true }], ["trustd", "localhost:5432"]],
  ["tcp:// elsewhere", [{ ...hostRule("http://a.invalid:5432"), tcp: true }], ["trustd"]],
  ["localhost", [{ ...hostRule("http://localhost"), port: undefined }], ["trustd", "localhost:*"]],
])("on macOS, listing %s opens only what it needs", (_, network, opened) => {
  const profile = rulesFor(network).join("\n");
  expect(["trustd", "localhost:5432", "localhost:*"].filter((word) => profile.includes(word))).toEqual(opened);
});
