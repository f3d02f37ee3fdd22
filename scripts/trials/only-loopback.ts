import assert from "node:assert/strict";
import { networkInterfaces } from "node:os";
import { execa } from "execa";

/** Runs a script in a network namespace, with none of our environment. Its failure becomes ours. */
export async function runWithOnlyLoopback(script: string, args: readonly string[]): Promise<void> {
  const namespace = ["--map-root-user", "--net", "sh", "-c", 'ip link set lo up && exec "$@"', "sh"];
  const { failed } = await execa("unshare", [...namespace, process.execPath, script, ...args], {
    env: { PATH: "/usr/sbin:/usr/bin:/sbin:/bin" },
    extendEnv: false,
    stdio: ["ignore", "inherit", "inherit"],
    reject: false,
  });
  process.exitCode = failed ? 1 : 0;
}

export function assertOnlyLoopback(): void {
  const message = "Other people's programs may run only where there is nothing but loopback.";
  assert.deepEqual(Object.keys(networkInterfaces()), ["lo"], message);
}
