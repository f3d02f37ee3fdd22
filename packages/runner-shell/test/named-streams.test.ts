import fs from "node:fs";
import { describe, expect, test, vi } from "vitest";
import { SHELLS, under } from "./tool-under-test.ts";

describe.each(SHELLS)("under %s", (shell) => {
  test("a command writes to its outputs by name, keeps its exit status, and leaves no file", async () => {
    const { w, tool } = under(shell);
    fs.mkdirSync(w.at("scratch"));
    vi.stubEnv("TMPDIR", w.at("scratch"));
    const command = "echo a; echo {{q}} | tee /dev/stderr > /dev/stdout; echo c > /dev/fd/2; true & wait; exit 3";
    expect(await (await tool(command)).run({ q: "b" })).toEqual({
      failed: true,
      exitCode: 3,
      text: "exit 3\na\nb\n",
      stderr: "b\nc\n",
    });
    expect(fs.readdirSync(w.at("scratch"))).toEqual([]);
  });

  test("a script that the command calls reads the stdin template by name", async () => {
    const { w, tool } = under(shell);
    w.write("app/script", "#!/bin/sh\ncat /dev/stdin > /dev/stdout");
    const subject = await tool("./script", { q: {} }, { stdin: "{{q}}" });
    expect([await subject.text({ q: "a\nb" }), await subject.text({})]).toEqual(["a\nb", ""]);
  });
});
