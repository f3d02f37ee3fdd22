import type { Socket } from "node:net";
import { setTimeout } from "node:timers/promises";
import type { SupervisedProcess } from "../../supervision/supervise.ts";
import { kill, terminateTree } from "../../supervision/terminate.ts";
import { watchGroup } from "../../supervision/watchdog.ts";
import { ignore } from "../../system.ts";
import type { Started } from "../backend.ts";

/** bubblewrap names the leader at once, unless it is stuck. */
const LEADER_WAIT_MS = 1000;

interface SupervisedSandbox extends Omit<Started, "layout"> {
  /** The sandbox's first process. Its death ends all the others. Nothing, if bubblewrap failed before making it. */
  readonly leader: Promise<number | undefined>;
  /** Resolves once the watchdog knows of the leader, which it must before the program runs. */
  readonly watched: Promise<unknown>;
}

/**
 * Makes sure that a sandbox ends with its bubblewrap. `--die-with-parent` takes effect only once the sandbox is set up,
 * so one whose bubblewrap was ended before that would go on to run its program.
 */
export function superviseSandbox(bubblewrap: SupervisedProcess, statusPipe: Socket): SupervisedSandbox {
  const { child } = bubblewrap;
  const isAlive = (): boolean => child.exitCode === null && child.signalCode === null;
  let status = "";
  const closed = new Promise<undefined>((resolve) => statusPipe.once("close", () => resolve(undefined)));
  const named = new Promise<number | undefined>((resolve) => {
    statusPipe.setEncoding("utf8").on("data", (piece: string) => {
      status += piece;
      const pid = /"child-pid": (\d+)\D/.exec(status)?.[1];
      if (pid) resolve(Number(pid));
    });
    void closed.then(resolve);
  });
  let ending: Promise<void> | undefined;
  let leaderPid: number | undefined;
  const watching = named.then((leader) => {
    leaderPid = leader;
    if (!ending) statusPipe.unref();
    return leader ? watchGroup(leader) : ignore;
  });

  const exited = bubblewrap.exited.then(async (exit) => {
    ending ??= Promise.resolve();
    statusPipe.ref();
    // A leader that was never named is still in bubblewrap's group.
    if (exit.signal) kill(-(child.pid as number));
    const leader = await named;
    if (leader && exit.signal) kill(leader);
    await closed;
    (await watching)();
    return exit;
  });

  async function terminate(): Promise<void> {
    statusPipe.ref();
    const leader = await Promise.race([named, setTimeout(LEADER_WAIT_MS, undefined, { ref: false })]);
    if (leader) {
      // A signal to bubblewrap itself would end the program with no time to tidy up.
      await terminateTree(leader).catch(ignore);
      // While it sets the sandbox up, it leads no group yet.
      if (isAlive()) kill(leader);
    }
    await bubblewrap.terminate();
  }

  return {
    child,
    exited,
    watched: watching,
    leader: named,
    kill() {
      if (!isAlive()) return;
      // Its exit ends the leader too, but that would take a moment longer.
      if (leaderPid) kill(leaderPid);
      kill(-(child.pid as number));
    },
    terminate: () => (ending ??= terminate()),
    // bubblewrap gives no exit code for a program that it could not start.
    started: () => status.includes('"exit-code"') || child.signalCode !== null,
  };
}
