// Runs everyday commands outside and inside the sandbox, as an ordinary user with a lived-in home, and compares their
// status, their output and the files that they leave. It installs toolchains, so it is not part of CI.
// usage: pnpm toolchains [WORD...]     Only the rows whose name holds one of the words.
import path from "node:path";
import { execa } from "execa";
import { installToolchains } from "./install.ts";

const NOBODY = { uid: 65_534, gid: 65_534 };

await installToolchains();
const { exitCode } = await execa(
  process.execPath,
  [path.join(import.meta.dirname, "trial.ts"), ...process.argv.slice(2)],
  {
    ...(process.getuid?.() === 0 && NOBODY),
    cwd: "/",
    env: { PATH: "/usr/bin:/bin" },
    extendEnv: false,
    stdio: "inherit",
    reject: false,
  },
);
process.exitCode = exitCode ?? 1;
