import { readlinkSync } from "node:fs";
import { join } from "node:path";
import type { Sandbox } from "@crystal-tools/contract/runner";
import { statIfPresent } from "@crystal-tools/files";

const ABSENT = "absent";

/** The privileged names that no mount can guard, each with how it was at the start. */
export class PrivilegedNames {
  readonly #workspace: string;
  readonly #unguarded: Map<string, string>;

  constructor(sandbox: Sandbox) {
    this.#workspace = sandbox.workspace;
    this.#unguarded = new Map([
      ...sandbox.absentNames.map((name) => [name, ABSENT] as const),
      ...(sandbox.privilegedLinks ?? []).map(({ path, target }) => [path, `link to ${target}`] as const),
    ]);
  }

  /** The line for those that have changed, and have not been told of. */
  takeChanged(): string | undefined {
    const changed = [...this.#unguarded].flatMap(([name, was]) =>
      stateOf(join(this.#workspace, name)) === was ? [] : name,
    );
    if (changed.length === 0) return undefined;
    for (const name of changed) this.#unguarded.delete(name);
    return `New or changed in the workspace: ${changed.join(", ")}. Other programs run or obey such files, so the user should check them.`;
  }
}

function stateOf(path: string): string {
  try {
    const stats = statIfPresent(path, { follow: false });
    if (!stats) return ABSENT;
    return stats.isSymbolicLink() ? `link to ${readlinkSync(path)}` : "present";
  } catch {
    return "unknown";
  }
}
