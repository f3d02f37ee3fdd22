import type { Host } from "@crystal-tools/host";
import type { Invocation } from "../command-line/command.ts";
import { reportError } from "../errors.ts";
import type { Output } from "../output/output.ts";
import { terminalOperator } from "../terminal/operator.ts";
import { openHost } from "../wiring/host.ts";
import { registryFor } from "../wiring/registry.ts";
import { Chat } from "./chat.ts";
import { runCommand } from "./commands.ts";

const LOADING = "Loading Tools";
/** A line that starts with a longer path, such as `/etc/hosts`, is for the model. */
const COMMAND = /^\/([\w-]*)(?:\s+(.*))?$/s;

/** One host and one conversation, driven a line at a time. */
export class Session {
  readonly host: Host;
  readonly out: Output;
  /** As the session was started. The host knows the workspace and the mode as they are now. */
  readonly invocation: Invocation;
  readonly chat: Chat;
  over = false;

  static async open(invocation: Invocation): Promise<Session> {
    const { options, out } = invocation;
    out.hint(LOADING);
    const { model } = (await registryFor(options)).config.crystalTools;
    // A model that takes only text would refuse every request from the first image on.
    const images = !options["no-images"] && (model === undefined || model.images === true);
    const host = await openHost(invocation, { images, operator: terminalOperator(out) });
    out.notes(host.notes);
    return new Session(host, invocation);
  }

  private constructor(host: Host, invocation: Invocation) {
    this.host = host;
    this.out = invocation.out;
    this.invocation = invocation;
    this.chat = new Chat(host, this.out);
  }

  get prompt(): string {
    return `${this.out.stderr.paint("cyan", `${this.host.activeCatalog} (${this.host.approval})`)} > `;
  }

  /** Whatever goes wrong is reported, and the session goes on. */
  async take(line: string, signal: AbortSignal): Promise<void> {
    if (line === "") return;
    const [, name, operands = ""] = COMMAND.exec(line) ?? [];
    try {
      await (name === undefined ? this.chat.turn(line, signal) : runCommand(this, name, operands, signal));
    } catch (error) {
      reportError(this.out, error);
    }
  }

  /** Runs something that reloads the host, saying so first and printing the notes after. */
  async load(work: () => Promise<void>): Promise<void> {
    this.out.hint(LOADING);
    await this.out.progress.during(LOADING, work);
    this.out.notes(this.host.notes);
  }
}
