import { type Environment, environmentOf, type Sandbox } from "@crystal-tools/contract/runner";

export interface SandboxCheck {
  readonly ok: boolean;
  /** What was started, or what is wrong and how to mend it. */
  readonly detail: string;
}

export interface CheckOptions {
  /** The host's environment, by default this process's. */
  readonly env?: Environment;
  /** Also try what a tool with listed hosts needs. It connects to nothing. */
  readonly network?: boolean;
}

/** Really starts a sandbox, with the system's usual back end unless one is named. Never rejects. */
export async function checkSandbox(backend?: Sandbox["backend"], options: CheckOptions = {}): Promise<SandboxCheck> {
  const { diagnose } = await import("./diagnose.ts");
  return diagnose(backend, environmentOf(options), options.network === true);
}
