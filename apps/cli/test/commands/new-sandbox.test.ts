import { hasSandbox } from "test-kit/sandbox";
import { expect, test } from "vitest";
import { setUp } from "../sets.ts";

test.skipIf(!hasSandbox)("a new script is sandboxed where the sandbox works, and show says so", async () => {
  const { cli } = setUp();
  expect((await cli.json(["new", "greet", "--template", "sh"])).document.sandboxed).toBe(true);
  expect((await cli.run(["show", "greet"])).stdout).toMatch(/Confinement\W+sandbox/);
});

test("where the chosen back end cannot start, a new script is not sandboxed, says so, and runs", async () => {
  const { w, built: cli } = setUp();
  w.write("user/.crystal/config.json", { crystalTools: { sandbox: { backend: "srt" } } });
  w.write("bin/srt", "#!/bin/sh\nexit 1");
  const env = { PATH: `${w.at("bin")}:${process.env.PATH}` };

  expect((await cli.run(["new", "greet", "--template", "sh"], { env })).stderr).toContain("crystal-tools doctor");
  expect(w.read("app/.crystal/tools/greet/tools.json")).not.toContain("sandbox");
  expect((await cli.run(["call", "greet", "name=Ada", "--yes"], { env })).stdout).toBe("Hello, Ada!\n");
});
