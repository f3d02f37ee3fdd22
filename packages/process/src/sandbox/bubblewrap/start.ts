import { closeSync, existsSync } from "node:fs";
import type { Socket } from "node:net";
import { openInput } from "../../streams/input.ts";
import { TemporaryFiles } from "../../supervision/temporary-files.ts";
import { kill } from "../../supervision/terminate.ts";
import { ignore } from "../../system.ts";
import { type Confining, type Launch, listsHosts, type Started } from "../backend.ts";
import { requireHelper, startHelper } from "../helper.ts";
import { linkingPrefix } from "../home.ts";
import { superviseSandbox } from "./lifetime.ts";
import type { Sources } from "./mounts.ts";
import { layoutFor, optionsFor } from "./options.ts";
import { pinPath, swappableIn } from "./pin.ts";
import { Status } from "./status.ts";

export async function startInBubblewrap(launch: Launch, confining: Confining): Promise<Started> {
  const { sandbox, cleanup } = confining;
  const bwrap = requireHelper("bwrap", launch.baseEnv, sandbox);
  // No sandbox is shown the host's /dev/shm, so none can reach another's proxy there.
  const files = new TemporaryFiles(existsSync("/dev/shm") ? "/dev/shm" : undefined);
  cleanup.defer(() => files.remove());
  const relay = listsHosts(sandbox)
    ? await (await import("./relay.ts")).startRelay(confining, launch.baseEnv, files)
    : undefined;
  const isLimited = sandbox.limits?.memoryMb !== undefined || sandbox.limits?.processes !== undefined;
  const limits = isLimited ? await import("./limits.ts") : undefined;

  const stdio = [...launch.stdio];
  const pass = (entry: number | "pipe"): number => stdio.push(entry) - 1;
  // This one goes first, since a shell can name only the descriptors below 10.
  const relayFd = relay ? pass("pipe") : 0;
  const passed = cleanup.use(new DisposableStack());
  const isSwappable = swappableIn(sandbox);
  let emptyFile: string | undefined;
  const sources: Sources = {
    emptyFile: () => (emptyFile ??= files.file("")),
    pin: (path) => (isSwappable(path) ? pass(pinPath(path, passed)) : undefined),
  };
  const layout = layoutFor(launch, sandbox, relay);
  // The variables go with the options, since LD_PRELOAD would act on bubblewrap itself, and `ps` shows arguments.
  const options = openInput(optionsFor(launch, sandbox, layout, sources, relay));
  if (options === undefined) throw new Error("no file for its options can be made in /dev/shm or the temporary folder");
  const [optionsFd, statusFd] = [pass(passed.adopt(options, closeSync)), pass("pipe")];

  const linking = sandbox.keptHome && layout.home !== layout.user ? linkingPrefix(layout, true) : [];
  const words = [...(relay?.prefix(relayFd) ?? []), ...linking, launch.program, ...launch.args];
  const args = ["--args", String(optionsFd), "--json-status-fd", String(statusFd), "--", ...words];
  const command = { program: bwrap, args, cwd: "/", env: {}, stdio, serialization: launch.serialization };
  const running = await startHelper(command, launch.baseEnv, sandbox);
  passed.dispose();
  relay?.attach(running.child.stdio.at(relayFd) as Socket);
  const statusPipe = (running.child.stdio.at(statusFd) as Socket).on("error", ignore);
  const confined = superviseSandbox(running, statusPipe);
  const { leader } = new Status(statusPipe);
  void limits?.enforceLimits(leader, confining, () => relay?.processes() ?? 0);
  return { ...confined, layout, kill: () => void leader.then((pid) => pid && !cleanup.disposed && kill(pid)) };
}
