import { stripVTControlCharacters } from "node:util";
import type { Sandbox } from "@crystal-tools/contract/runner";
import { backendOf, listsHosts, type Outcome } from "../backend.ts";
import type { Launch } from "../program.ts";
import { fileErrorsIn, saysUnreachable, saysUnsigned } from "./errors.ts";
import { explainFileError, type SandboxLayout } from "./paths.ts";
import { PrivilegedNames } from "./privileged-names.ts";
import { explainUnseenProgram } from "./program.ts";

/** A footer is never cut, and a program can ask for any number of hosts and files. */
const MAX_HOSTS = 10;
const MAX_FILES = 5;

const UNSIGNED =
  'Git is set to sign, and the sandbox hides the key. Add the key\'s file to permissions.read, or "~/.gnupg" to ' +
  'permissions.write. Or turn signing off for this tool: "env": { "GIT_CONFIG_COUNT": "1", "GIT_CONFIG_KEY_0": ' +
  '"commit.gpgSign", "GIT_CONFIG_VALUE_0": "false" }. For tags, the key is tag.gpgSign.';

/** Gathers the evidence that a sandbox got in the way, for the `[sandbox]` section that ends a call's text. */
export class Footer {
  /** Why the sandbox was ended, if the host did that. */
  ending: string | undefined;
  readonly #launch: Launch;
  readonly #sandbox: Sandbox;
  readonly #refused = new Set<string>();
  readonly #privileged: PrivilegedNames;

  constructor(launch: Launch, sandbox: Sandbox) {
    this.#launch = launch;
    this.#sandbox = sandbox;
    this.#privileged = new PrivilegedNames(sandbox);
  }

  heard(outcome: Outcome, host: string): void {
    // A program that waits for its own server to start is refused until it has.
    if (outcome === "own") this.#refused.delete(host);
    if (outcome === "refused" && this.#refused.size <= MAX_HOSTS) this.#refused.add(host);
  }

  /** The section for a call that has just ended, if it needs one. */
  take(failed: boolean, printed: string, layout: SandboxLayout): string | undefined {
    // A colour would pass for part of a path.
    const output = stripVTControlCharacters(printed);
    const unseen = failed ? explainUnseenProgram(this.#launch, layout) : undefined;
    const lines = [
      this.ending,
      this.#takeRefused() ?? (saysUnreachable(output) ? this.#noNetwork() : undefined),
      ...(unseen ? [unseen] : fileLines(output, layout)),
      saysUnsigned(output) && UNSIGNED,
      this.#privileged.takeChanged(),
    ].filter(Boolean);
    return lines.length > 0 ? ["[sandbox]", ...lines].join("\n") : undefined;
  }

  #takeRefused(): string | undefined {
    if (this.#refused.size === 0) return undefined;
    const hosts = [...this.#refused].slice(0, MAX_HOSTS);
    const others = this.#refused.size > MAX_HOSTS ? " and others" : "";
    this.#refused.clear();
    const { setName } = this.#sandbox;
    // The program chose these names, and the user may paste the command into a shell.
    const words = hosts.filter((host) => /^\w[\w.-]*:\d+$/.test(host));
    const command =
      setName && words.length > 0 ? ` The user can run: crystal-tools permit ${setName} ${words.join(" ")}` : "";
    const list = hosts.map((host) => JSON.stringify(host)).join(", ");
    return `The sandbox refused to connect to ${hosts.join(", ")}${others}. To allow that, add ${list} to permissions.network.${command}`;
  }

  #noNetwork(): string | undefined {
    if (this.#sandbox.network === "*") return undefined;
    if (!listsHosts(this.#sandbox)) {
      return "This tool has no network, and cannot reach this machine's own servers. Add the hosts that it needs to permissions.network.";
    }
    return backendOf(this.#sandbox.backend) === "srt"
      ? "This tool reaches the network only through a proxy. With srt, a program that knows none cannot connect."
      : 'This tool reaches the network only through a proxy. For a program that knows none, add "tcp://HOST:PORT" to permissions.network.';
  }
}

function fileLines(output: string, layout: SandboxLayout): string[] {
  const lines = new Set(fileErrorsIn(output).flatMap((error) => explainFileError(error, layout) ?? []));
  return [...lines].slice(0, MAX_FILES);
}
