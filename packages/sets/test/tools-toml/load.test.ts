import { openRegistry } from "@crystal-tools/host";
import { shellRunner } from "@crystal-tools/runner-shell";
import { world } from "test-kit";
import { hostIn } from "test-kit/host";
import { namesIn } from "test-kit/stage";
import { expect, onTestFinished, test, vi } from "vitest";

const runners = [shellRunner()];
const tool = (name: string, more = "command = 'true'") =>
  `[[tools]]\nname = "${name}"\ndescription = "A tool."\nexecutor = "shell"\n${more}\n`;

test("OpenCrabs' file serves the default home until the home has its own, and a configured one wins", async () => {
  const w = world();
  vi.stubEnv("HOME", w.user);
  onTestFinished(() => void vi.unstubAllEnvs());
  const loaded = async (home = w.home) => namesIn(await hostIn(w, { runners, home, disabledTools: ["tool_manage"] }));

  w.write("user/.opencrabs/tools.toml", tool("borrowed"));
  expect([await loaded(), await loaded(w.at("other"))]).toEqual([["borrowed"], []]);
  w.toml(tool("own"));
  expect(await loaded()).toEqual(["own"]);
  w.write("user/mine.toml", tool("configured"));
  w.config({ crystalTools: { dynamicTools: "~/mine.toml" } });
  expect(await loaded()).toEqual(["configured"]);
});

test("a reload that meets a syntax error keeps the tools that last loaded, and gives the line", async () => {
  const w = world();
  w.toml(tool("first"));
  const host = await hostIn(w, { runners });
  w.toml(`${tool("second")}[[tools\n`);
  await host.reload();
  expect(namesIn(host)).toEqual(["tool_manage", "first"]);
  expect(host.notes).toMatchObject([{ code: "syntax", line: 6 }]);
});

test("validate warns when the configured file does not exist", async () => {
  const w = world();
  w.config({ crystalTools: { dynamicTools: "mien.toml" } });
  const registry = await openRegistry({ ...w, runners });
  expect(await registry.validate([])).toMatchObject([
    { level: "warning", code: "missing-file", message: expect.stringContaining("mien.toml") },
  ]);
});

test("validate gives a file's notes from top to bottom, whichever step found them", async () => {
  const w = world();
  const file = w.toml(tool("bash") + tool("open", "command = '{{#a}}'") + tool("slow", "timeout_secs = 0"));
  const registry = await openRegistry({ ...w, runners });
  for (const paths of [[], [file]]) {
    expect((await registry.validate(paths)).map(({ line }) => line)).toEqual([2, 10, 15]);
  }
});
