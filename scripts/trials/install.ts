import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { execa } from "execa";

export interface Installation extends Disposable {
  readonly folder: string;
}

/** Installs packages outside the checkout, and runs none of their scripts. A folder that is named is kept for next time. */
export async function install(packages: readonly string[], keepIn: string | undefined): Promise<Installation> {
  const folder = keepIn === undefined ? mkdtempSync(path.join(tmpdir(), "crystal-install-")) : path.resolve(keepIn);
  mkdirSync(folder, { recursive: true });
  console.error(`Installing ${packages.join(", ")} into ${folder}`);
  const flags = ["--prefix", folder, "--ignore-scripts", "--no-audit", "--no-fund", "--prefer-offline"];
  await execa("npm", ["install", ...flags, ...packages], { cwd: folder, stdin: "ignore" });
  return {
    folder,
    [Symbol.dispose]() {
      if (keepIn === undefined) rmSync(folder, { recursive: true, force: true });
    },
  };
}
