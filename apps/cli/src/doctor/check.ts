export interface Check {
  readonly name: string;
  readonly ok: boolean;
  /** What was found, or what is wrong and how to mend it. */
  readonly detail: string;
  /** Whether the installed tools depend on it. Only then is a fault a reason to exit with 1. */
  readonly needed: boolean;
}

/** A check that passes, saying `fine`, unless there are faults. */
export function checkOf(name: string, faults: readonly string[], fine: string, needed = true): Check {
  return { name, ok: faults.length === 0, detail: faults.length === 0 ? fine : faults.join("\n"), needed };
}
