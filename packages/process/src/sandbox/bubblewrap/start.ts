import { closeSync, existsSync } from "node:fs";
import type { Socket } from "node:net";
import { openInput } from "../../streams/input.ts";
import { TemporaryFiles } from "../../supervision/temporary-files.ts";
import { ignore } from "../../system.ts";
import type { Confined, Confining, Launch } from "../backend.ts";
import { requireHelper, startHelper } from "../helper.ts";
import { superviseSandbox } from "./lifetime.ts";
import type { Sources } from "./mounts.ts";
import { optionsFor } from "./options.ts";
import { pinPath, swappableIn } from "./pin.ts";
import { relayPrefix, startRelay } from "./relay.ts";

export async function startInBubblewrap(launch: Launch, confining: Confining): Promise<Confined> {
  const { sandbox, cleanup } = confining;
  const bwrap = requireHelper("bwrap", launch.baseEnv, sandbox);
  // No sandbox is shown the host's /dev/shm, so none can reach another's proxy there.
  const files = new TemporaryFiles(existsSync("/dev/shm") ? "/dev/shm" : undefined);
  cleanup.defer(() => files.remove());
  const relay = await startRelay(confining, launch.baseEnv, files);

  const stdio = [...launch.stdio];
  const pass = (entry: number | "pipe"): number => stdio.push(entry) - 1;
  const passed = cleanup.use(new DisposableStack());
  const isSwappable = swappableIn(sandbox);
  let emptyFile: string | undefined;
  const sources: Sources = {
    emptyFile: () => (emptyFile ??= files.file("")),
    pin: (path) => (isSwappable(path) ? pass(pinPath(path, passed)) : undefined),
  };
  // The variables go with the options, since LD_PRELOAD would act on bubblewrap itself, and `ps` shows arguments.
  const options = openInput(optionsFor(launch, sandbox, sources, relay));
  if (options === undefined) throw new Error("no file for its options can be made in /dev/shm or the temporary folder");
  const [optionsFd, statusFd] = [pass(passed.adopt(options, closeSync)), pass("pipe")];

  const words = [...(relay ? relayPrefix(relay) : []), launch.program, ...launch.args];
  const args = ["--args", String(optionsFd), "--json-status-fd", String(statusFd), "--", ...words];
  const command = { program: bwrap, args, cwd: "/", env: {}, stdio, serialization: launch.serialization };
  const running = await startHelper(command, launch.baseEnv, sandbox);
  passed.dispose();
  return superviseSandbox(running, (running.child.stdio.at(statusFd) as Socket).on("error", ignore));
}
