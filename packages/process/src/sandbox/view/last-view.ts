import { isDeepStrictEqual } from "node:util";
import type { Sandbox } from "@crystal-tools/contract/runner";
import type { Launch } from "../program.ts";
import type { View } from "./view.ts";
import { viewFor } from "./view-for.ts";

const MAX_KEPT = 32;
const kept = new Map<string, View>();

export interface LikelyView {
  readonly view: View;
  /** Whether `viewFor` gives this view now. No program may run in it otherwise. */
  isCurrent(): boolean;
}

/**
 * Tracing every toolchain takes long, and nearly always gives what it gave for the last such call. So a sandbox can be
 * built from that, while the host traces them again.
 */
export function likelyViewFor(launch: Launch, sandbox: Sandbox, helpers: readonly string[]): LikelyView {
  const { program, cwd, directory, baseEnv } = launch;
  const key = JSON.stringify([sandbox.paths, sandbox.network, program, cwd, directory, baseEnv.PATH]);
  const last = kept.get(key);
  if (!last) {
    const view = viewFor(launch, sandbox, helpers);
    if (kept.size === MAX_KEPT) kept.clear();
    kept.set(key, view);
    return { view, isCurrent: () => true };
  }

  const isCurrent = (): boolean => {
    try {
      const now = viewFor(launch, sandbox, helpers);
      if (isDeepStrictEqual([now.entries, now.links()], [last.entries, last.links()])) return true;
    } catch {
      // The next start meets the same fault, and tells of it.
    }
    kept.delete(key);
    return false;
  };
  return { view: last, isCurrent };
}
