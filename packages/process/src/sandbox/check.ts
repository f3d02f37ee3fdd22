import type { Environment, Sandbox } from "@crystal-tools/contract/runner";

export interface SandboxCheck {
  readonly ok: boolean;
  /** What was started, or what is wrong and how to mend it. */
  readonly detail: string;
}

export interface CheckOptions {
  readonly env?: Environment;
  readonly network?: boolean;
}

export async function checkSandbox(_backend?: Sandbox["backend"], _options?: CheckOptions): Promise<SandboxCheck> {
  return { ok: false, detail: "No sandbox is available." };
}
