import { spawnSync } from "node:child_process";

const TRIAL = ["--unshare-all", "--unshare-user", "--ro-bind", "/", "/", "--proc", "/proc", "socat", "-V"];

/**
 * Whether this machine can run the sandbox's tests: `describe.skipIf(!hasSandbox)`. It asks bubblewrap itself, since a
 * fault of ours must fail those tests and not skip them.
 */
export const hasSandbox: boolean = spawnSync("bwrap", TRIAL, { stdio: "ignore" }).status === 0;
