import path from "node:path";
import { execa } from "execa";
import { world } from "test-kit";
import { environmentOf } from "test-kit/cli";
import { expect, test } from "vitest";
import { examplePrograms, ROOT, read } from "../../scripts/repo/workspace.ts";

/** What an example says that it prints: a closing `// Prints:` block, or the comments at and under each `console.log`. */
function promisedOutput(code: string): string[] {
  const [, block] = code.split("\n// Prints:\n");
  const comments =
    block ??
    [...code.matchAll(/console\.log\(.*\);( \/\/.*)?((?:\n *\/\/.*)*)/g)]
      .map(([, at = "", under]) => at + under)
      .join("\n");
  return comments.split("\n").flatMap((line) => (line.trim() ? line.replace(/^ *\/\/ ?/, "") : []));
}

test.for(examplePrograms())("%s runs in an empty folder and prints what it says", async (file, { signal }) => {
  const w = world();
  const { stdout } = await execa(process.execPath, [path.join(ROOT, file)], {
    cwd: w.workspace,
    env: environmentOf(w),
    extendEnv: false,
    stdin: "ignore",
    cancelSignal: signal,
  });
  expect(stdout).not.toBe("");
  expect(stdout.trimEnd().replaceAll(w.root, "").split("\n")).toEqual(promisedOutput(read(file)));
});
