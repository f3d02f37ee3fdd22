import type { Host } from "@crystal-tools/host";
import type { Invocation } from "../command-line/command.ts";
import type { Options } from "../command-line/options.ts";
import type { Output } from "../output/output.ts";
import type { Chat } from "./chat.ts";

/** What a slash command can reach. */
export interface SessionContext {
  readonly host: Host;
  readonly out: Output;
  /** As the session was started. The host knows the workspace and the mode as they are now. */
  readonly options: Options;
  /** The commands of the command line, some of which `/tools` runs. */
  readonly commands: Invocation["commands"];
  readonly chat: Chat;
  over: boolean;
  /** Runs something that reloads the host, saying so first and printing the notes after. */
  load(work: () => Promise<void>): Promise<void>;
}
