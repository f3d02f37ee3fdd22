import { hasSandbox } from "test-kit/sandbox";
import { describe, expect, test } from "vitest";
import { confinedWorld } from "./confined.ts";

function venvWorld(prefix: string, library = "os.py") {
  const w = confinedWorld();
  w.write(`${prefix}/lib/python3.9/${library}`, "library\n");
  w.write(`${prefix}/lib/other`, "other\n");
  w.write(`${prefix}/notes`, "notes\n");
  const root = w.at(prefix);
  w.link(
    "app/.venv/bin/python",
    w.write(`${prefix}/bin/python3.9`, `#!/bin/sh\ncat ${root}/lib/python3.9/* ${root}/lib/other ${root}/notes\n`),
  );
  w.write("app/.venv/pyvenv.cfg", `home = ${root}/bin\n`);
  return w;
}

describe.skipIf(!hasSandbox)("the workspace's .venv", () => {
  test.each([
    ["user/pythons/nine", "library\nother\n"],
    ["user/.local", "library\n"],
  ])("opens what the Python in %s needs, and no more", async (prefix, seen) => {
    const w = venvWorld(prefix);
    expect((await w.sh(".venv/bin/python; touch .venv/installed")).text).toBe(seen);
    expect(w.exists("app/.venv/installed")).toBe(true);
  });

  test("with a copy of Python and settings that cannot be read, it cannot be deleted", async () => {
    const w = confinedWorld();
    w.write("app/.venv/bin/python", "#!/bin/sh\n");
    w.write("app/.venv/pyvenv.cfg", "#".repeat(2 ** 20 + 1));
    await w.sh("rm -rf .venv");
    expect(w.exists("app/.venv/pyvenv.cfg")).toBe(true);
  });

  test("opens nothing that is not a Python, and then cannot be deleted", async () => {
    const w = venvWorld("user/project", "main.py");
    const output = await w.sh(".venv/bin/python 2>/dev/null; rm -rf .venv; true");
    expect(output).toMatchObject({ text: "", footer: expect.stringContaining("its Python cannot be shown") });
    expect(w.exists("app/.venv/pyvenv.cfg")).toBe(true);
  });
});
