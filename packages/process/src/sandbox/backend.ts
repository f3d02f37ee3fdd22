import type { Sandbox } from "@crystal-tools/contract/runner";
import type { SupervisedProcess } from "../supervision/supervise.ts";
import { isLinux } from "../system.ts";
import type { View } from "./view/view.ts";

/** The file system as a back end has laid it out. */
export interface Layout {
  readonly view: View;
  /** The user's real folder, and the program's `HOME`. */
  readonly user: string;
  readonly home: string;
  /** The folder that holds its `TMPDIR`, and whatever else only this sandbox has. */
  readonly own: string;
}

/** What came of a connection. With `own`, it went to a server in the same sandbox. */
export type Outcome = "reached" | "refused" | "own";

/** A started sandbox, as a back end gives it. */
export interface Started extends SupervisedProcess {
  readonly layout: Layout;
  /** Once it has exited: whether the program itself ever ran. */
  started(): boolean;
  /**
   * If the back end can hold the program back: `reached` resolves once the sandbox is built, with what has changed if
   * it must be built again. `open` lets the program run.
   */
  readonly gate?: { readonly reached: Promise<string | undefined>; open(): void };
  /** Ends all that runs in it, with no time to tidy up. */
  kill(): void;
}

/** What a back end is given besides the command, whose `env` is by now the program's whole environment. */
export interface Confining {
  readonly sandbox: Sandbox;
  /** The content to show in place of some hidden files. */
  readonly checkouts: ReadonlyMap<string, Buffer>;
  /** Hears of each connection that the program asks for. */
  readonly report: (outcome: Outcome, hostname: string, port: number) => void;
  /** Kills the sandbox, unless it has ended. Its call fails, and the `[sandbox]` section gives the reason. */
  readonly abort: (reason: string) => void;
  /** Takes what must be undone once the sandbox has ended, or has failed to start. */
  readonly cleanup: DisposableStack;
}

export function backendOf(chosen: Sandbox["backend"]): NonNullable<Sandbox["backend"]> {
  return chosen ?? (isLinux ? "bubblewrap" : "srt");
}

/** Says which of these limits the back end cannot apply, if there is one. */
export function whyUnlimited(chosen: Sandbox["backend"], limits: Sandbox["limits"] = {}): string | undefined {
  const [limit] = Object.entries(limits).find(([, value]) => value !== undefined) ?? [];
  if (!limit || backendOf(chosen) !== "srt") return undefined;
  return `srt cannot apply limits.${limit}. Remove that, or use bubblewrap`;
}

/** Whether the sandbox reaches some hosts and not others, for which it needs the proxy. */
export function listsHosts({ network, alwaysProxied }: Sandbox): boolean {
  return network !== "*" && (network.length > 0 || alwaysProxied === true);
}
