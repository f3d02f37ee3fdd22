import { atMost } from "@crystal-tools/files";
import { serveMcp } from "@crystal-tools/mcp";
import type { Invocation } from "../command-line/command.ts";
import { LAST_READ_MS } from "../output/output.ts";
import { interruptible } from "../terminal/interrupt.ts";
import { openServedHost } from "./host.ts";
import { startRunning } from "./running.ts";

/** Serves the client that started us, until it hangs up or a signal comes. */
export async function serveOnStdio(invocation: Invocation): Promise<void> {
  await interruptible(async (signal) => {
    await using host = await openServedHost(invocation);
    const options = await startRunning(host, invocation);
    if (process.stdin.isTTY) {
      invocation.out.hint("Waiting for an MCP client on stdin. To set one up, see crystal-tools connect.");
    }
    await serveMcp(host, { ...options, signal });
  });
  // Exiting would cut off what is still queued for stdout, but a client that no longer reads must not hold us.
  await atMost(LAST_READ_MS, new Promise((resolve) => process.stdout.on("error", resolve).write("", resolve)));
}
