import type { Socket } from "node:net";
import { setTimeout } from "node:timers/promises";
import type { SupervisedProcess } from "../../supervision/supervise.ts";
import { kill, terminateTree } from "../../supervision/terminate.ts";
import { watchGroup } from "../../supervision/watchdog.ts";
import { ignore } from "../../system.ts";
import type { Started } from "../backend.ts";
import { Status } from "./status.ts";

/** bubblewrap names the leader at once, unless it is stuck. */
const LEADER_WAIT_MS = 1000;

/**
 * Makes sure that a sandbox ends with its bubblewrap. `--die-with-parent` takes effect only once the sandbox is set up,
 * so one whose bubblewrap was ended before that would go on to run its program.
 */
export function superviseSandbox(
  bubblewrap: SupervisedProcess,
  statusPipe: Socket,
): Omit<Started, "layout"> & Pick<Status, "leader"> & { readonly watched: Promise<unknown> } {
  const { child } = bubblewrap;
  const status = new Status(statusPipe);
  let ending: Promise<void> | undefined;
  let leaderPid: number | undefined;
  const watching = status.leader.then((leader) => {
    leaderPid = leader;
    if (!ending) statusPipe.unref();
    return leader ? watchGroup(leader) : ignore;
  });

  const exited = bubblewrap.exited.then(async (exit) => {
    ending ??= Promise.resolve();
    statusPipe.ref();
    // A leader that was never named is still in bubblewrap's group.
    if (exit.signal) kill(-(child.pid as number));
    const leader = await status.leader;
    if (leader && exit.signal) kill(leader);
    await status.closed;
    (await watching)();
    return exit;
  });

  async function terminate(): Promise<void> {
    statusPipe.ref();
    const leader = await Promise.race([status.leader, setTimeout(LEADER_WAIT_MS, undefined, { ref: false })]);
    if (leader) {
      // A signal to bubblewrap itself would end the program with no time to tidy up.
      await terminateTree(leader).catch(ignore);
      // While it sets the sandbox up, it leads no group yet.
      if (child.exitCode === null && child.signalCode === null) kill(leader);
    }
    await bubblewrap.terminate();
  }

  return {
    child,
    exited,
    // The watchdog must know of the leader before its program runs.
    watched: watching,
    leader: status.leader,
    kill() {
      if (child.exitCode !== null || child.signalCode !== null) return;
      // Its exit ends the leader too, but that would take a moment longer.
      if (leaderPid) kill(leaderPid);
      kill(-(child.pid as number));
    },
    terminate: () => (ending ??= terminate()),
    started: () => status.programExited || child.signalCode !== null,
  };
}
