import { lstatSync, readlinkSync } from "node:fs";
import { join } from "node:path";
import type { Sandbox } from "@crystal-tools/contract/runner";

/** A footer is never cut, and a program can ask for any number of hosts. */
const MAX_HOSTS = 10;

const ABSENT = "absent";

const GENERAL =
  "This tool runs in a sandbox. If it was denied a file, a host or a variable, its author can allow that in " +
  "permissions.read, permissions.write, permissions.network or permissions.env.";

const READ_ONLY =
  'The workspace is read-only here: the tool is "readOnly", or the workspace holds the user\'s own files and ' +
  "permissions.write does not name it.";

/** Gathers what a sandbox has to say, for the `[sandbox]` section that ends a call's text. */
export class Footer {
  readonly #workspace: string;
  readonly #advice: string;
  readonly #refused = new Set<string>();
  /** The privileged names that no mount can guard, each with how it was at the start. */
  readonly #unguarded: Map<string, string>;

  constructor(sandbox: Sandbox) {
    this.#workspace = sandbox.workspace;
    const isReadOnly = sandbox.paths.some(({ path, access }) => path === sandbox.workspace && access === "read");
    this.#advice = isReadOnly ? `${GENERAL} ${READ_ONLY}` : GENERAL;
    this.#unguarded = new Map([
      ...sandbox.absentNames.map((name) => [name, ABSENT] as const),
      ...(sandbox.privilegedLinks ?? []).map(({ path, target }) => [path, `link to ${target}`] as const),
    ]);
  }

  refused(host: string): void {
    if (this.#refused.size <= MAX_HOSTS) this.#refused.add(host);
  }

  /** The section for a call that has just ended, if it needs one. */
  take(failed: boolean): string | undefined {
    const lines = [this.#takeRefused() ?? (failed ? this.#advice : undefined), this.#takeChanged()].filter(Boolean);
    return lines.length > 0 ? ["[sandbox]", ...lines].join("\n") : undefined;
  }

  #takeRefused(): string | undefined {
    const hosts = [...this.#refused];
    if (hosts.length === 0) return undefined;
    this.#refused.clear();
    const list = hosts.slice(0, MAX_HOSTS).join(", ") + (hosts.length > MAX_HOSTS ? " and others" : "");
    return `The sandbox refused to connect to ${list}. The tool's author can allow a host in permissions.network.`;
  }

  #takeChanged(): string | undefined {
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
    const stats = lstatSync(path, { throwIfNoEntry: false });
    if (!stats) return ABSENT;
    return stats.isSymbolicLink() ? `link to ${readlinkSync(path)}` : "present";
  } catch {
    return ABSENT;
  }
}
