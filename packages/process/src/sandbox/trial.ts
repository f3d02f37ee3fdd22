import type { Readable } from "node:stream";
import type { Sandbox } from "@crystal-tools/contract/runner";
import { Capture } from "../streams/capture.ts";
import type { Launch } from "./program.ts";
import { startSandboxed } from "./start.ts";
import { SandboxUnavailable } from "./unavailable.ts";

const PATIENCE_MS = 30_000;

/** Runs an empty script with these rights, and rejects if that fails. A back end only tells that once it has ended. */
export async function trySandbox(launch: Pick<Launch, "cwd" | "baseEnv">, sandbox: Sandbox): Promise<void> {
  const { cwd, baseEnv } = launch;
  const running = await startSandboxed(
    { program: "/bin/sh", args: ["-c", ""], cwd, baseEnv, env: {}, stdio: ["ignore", "ignore", "pipe"] },
    sandbox,
  );
  const stderr = new Capture(1000);
  stderr.readStream(running.child.stderr as Readable);
  const timer = setTimeout(() => void running.terminate().then(() => running.child.stderr?.destroy()), PATIENCE_MS);
  const [{ code }] = await Promise.all([running.exited, stderr.closed]);
  clearTimeout(timer);
  const { text } = await stderr.finish();
  const outdated = await running.built;
  if (outdated) throw outdated;
  running.assertStarted?.(text);
  if (code !== 0) throw new SandboxUnavailable(text || "an empty script failed in it");
}
