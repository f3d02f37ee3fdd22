import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { BIN } from "test-kit/cli";
import { afterAll, beforeAll } from "vitest";

/** Who runs the CLI, and where that user finds it. */
export interface User {
  readonly name: string;
  /** Absent for the user who runs the tests. */
  readonly id?: number;
  readonly node: string;
  readonly bin: string;
}

const NOBODY = 65_534;

export const SELF: User = {
  name: process.getuid?.() === 0 ? "root" : "an ordinary user",
  node: process.execPath,
  bin: BIN,
};

/** Root can also be an ordinary user. That user gets a copy of Node and the CLI, since the checkout may be closed. */
export function everyUser(): User[] {
  if (SELF.name !== "root") return [SELF];
  const folder = path.join(fs.realpathSync(os.tmpdir()), `crystal-install-${process.pid}`);
  const node = path.join(folder, "node/bin/node");
  beforeAll(() => {
    const prefix = path.join(process.execPath, "../..");
    // Some builds of Node keep libraries beside it, by a path such as bin/../lib.
    const { sharedObjects } = process.report.getReport() as { sharedObjects: string[] };
    for (const file of [process.execPath, ...sharedObjects.filter((file) => file.startsWith(`${prefix}/bin/`))]) {
      fs.cpSync(fs.realpathSync(file), path.join(folder, "node", path.relative(prefix, file)));
    }
    for (const part of ["bin", "dist", "package.json"]) {
      fs.cpSync(path.join(BIN, "../..", part), path.join(folder, "cli", part), { recursive: true });
    }
    execFileSync("chmod", ["-R", "a+rX", folder]);
    // The CLI keeps its compile cache there.
    fs.chownSync(path.join(folder, "cli"), NOBODY, NOBODY);
  });
  afterAll(() => fs.rmSync(folder, { recursive: true, force: true }));
  return [SELF, { name: "an ordinary user", id: NOBODY, node, bin: path.join(folder, "cli/bin", path.basename(BIN)) }];
}
