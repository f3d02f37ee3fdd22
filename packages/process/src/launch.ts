import type { Sandbox } from "@crystal-tools/contract/runner";
import { startFailure } from "./program/start-failure.ts";
import type { Launch, Running } from "./sandbox/program.ts";
import { supervise } from "./supervision/supervise.ts";

/** Starts a program that has been found, in its sandbox if it has one. */
export async function launch(request: Launch & { readonly sandbox?: Sandbox | undefined }): Promise<Running> {
  const { program, cwd, env, baseEnv, sandbox } = request;
  if (sandbox) return (await import("./sandbox/start.ts")).startSandboxed(request, sandbox);
  try {
    return await supervise({ ...request, env: { ...baseEnv, PWD: cwd, ...env } });
  } catch (cause) {
    throw startFailure(program, cwd, cause);
  }
}
