import { lstatSync } from "node:fs";
import { join } from "node:path";
import type { Sandbox } from "@crystal-tools/contract/runner";

/** A footer is never cut, and a program can ask for any number of hosts. */
const MAX_HOSTS = 10;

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
  #absentNames: readonly string[];

  constructor(sandbox: Sandbox) {
    this.#workspace = sandbox.workspace;
    const isReadOnly = sandbox.paths.some(({ path, access }) => path === sandbox.workspace && access === "read");
    this.#advice = isReadOnly ? `${GENERAL} ${READ_ONLY}` : GENERAL;
    this.#absentNames = sandbox.absentNames;
  }

  refused(host: string): void {
    if (this.#refused.size <= MAX_HOSTS) this.#refused.add(host);
  }

  /** The section for a call that has just ended, if it needs one. */
  take(failed: boolean): string | undefined {
    const lines = [this.#takeRefused() ?? (failed ? this.#advice : undefined), this.#takeNewNames()].filter(Boolean);
    return lines.length > 0 ? ["[sandbox]", ...lines].join("\n") : undefined;
  }

  #takeRefused(): string | undefined {
    const hosts = [...this.#refused];
    if (hosts.length === 0) return undefined;
    this.#refused.clear();
    const list = hosts.slice(0, MAX_HOSTS).join(", ") + (hosts.length > MAX_HOSTS ? " and others" : "");
    return `The sandbox refused to connect to ${list}. The tool's author can allow a host in permissions.network.`;
  }

  #takeNewNames(): string | undefined {
    const appeared = this.#absentNames.filter((name) => isThere(join(this.#workspace, name)));
    if (appeared.length === 0) return undefined;
    this.#absentNames = this.#absentNames.filter((name) => !appeared.includes(name));
    return `New in the workspace: ${appeared.join(", ")}. Other programs run or obey such files, so the user should check them.`;
  }
}

function isThere(path: string): boolean {
  try {
    return lstatSync(path, { throwIfNoEntry: false }) !== undefined;
  } catch {
    return false;
  }
}
