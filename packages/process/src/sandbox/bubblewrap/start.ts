import { closeSync } from "node:fs";
import type { Socket } from "node:net";
import { setImmediate } from "node:timers/promises";
import { statIfPresent } from "@crystal-tools/files";
import { openInput } from "../../streams/input.ts";
import { TemporaryFiles } from "../../supervision/temporary-files.ts";
import { ignore } from "../../system.ts";
import { type Confining, listsHosts, type Started } from "../backend.ts";
import { coversFor } from "../git/covers.ts";
import { requireHelper, startHelper } from "../helper.ts";
import { linkingPrefix } from "../home.ts";
import { leakedDescriptors } from "../inherited.ts";
import { SandboxOutdated } from "../outdated.ts";
import { pinPath } from "../pin.ts";
import type { Launch } from "../program.ts";
import { likelyViewFor } from "../view/last-view.ts";
import { swappableIn } from "../view/trust.ts";
import { gateOn, gateOptions } from "./gate.ts";
import { superviseSandbox } from "./lifetime.ts";
import { MAX_BOUND_FOLDERS, type Sources } from "./mounts.ts";
import { layoutFor, optionsFor, toBuild } from "./options.ts";
import { canDisableUserns } from "./userns.ts";

const TOOLCHAIN = "a toolchain";

export async function startInBubblewrap(launch: Launch, confining: Confining): Promise<Started> {
  const { sandbox, cleanup } = confining;
  const bwrap = requireHelper("bwrap", launch.baseEnv, sandbox);
  // No sandbox is shown the host's /dev/shm, so none can reach another's proxy there.
  const files = cleanup.use(new TemporaryFiles(statIfPresent("/dev/shm") && "/dev/shm"));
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
    data(content) {
      const fd = openInput(content);
      if (fd === undefined) throw new Error("no file can be made in /dev/shm or the temporary folder");
      return pass(passed.adopt(fd, closeSync));
    },
    covers: coversFor(sandbox, confining.checkouts),
    canDisableUserns: sandbox.paths.length > MAX_BOUND_FOLDERS && (await canDisableUserns(bwrap)),
  };
  const likely = likelyViewFor(launch, sandbox, relay ? [relay.socat] : []);
  const layout = layoutFor(launch, likely.view);
  const built = toBuild(layout, launch, sandbox);
  let options: string | Buffer;
  try {
    // The variables go with the options, since LD_PRELOAD would act on bubblewrap itself, and `ps` shows arguments.
    options = optionsFor(launch, sandbox, built, sources, relay);
  } catch (error) {
    throw likely.isCurrent() ? error : new SandboxOutdated(TOOLCHAIN);
  }
  const [optionsFd, statusFd, blockFd, filterFd] = [pass("pipe"), pass("pipe"), pass("pipe"), pass("pipe")];

  const linking = sandbox.keptHome && layout.home !== layout.user ? linkingPrefix(built, true) : [];
  const words = [...(relay?.prefix(relayFd) ?? []), ...linking, launch.program, ...launch.args];
  const leaked = leakedDescriptors(stdio);
  // bubblewrap closes a descriptor that it has read options from.
  const reading = [optionsFd, ...leaked].flatMap((fd) => ["--args", String(fd)]);
  const args = [...reading, ...gateOptions(blockFd, filterFd), "--", ...words];
  const command = { program: bwrap, args, cwd: "/", env: {}, stdio, serialization: launch.serialization };
  const running = await startHelper(command, leaked);
  passed.dispose();
  const socketAt = (fd: number): Socket => (running.child.stdio.at(fd) as Socket).on("error", ignore);
  relay?.attach(socketAt(relayFd));
  // bubblewrap does nothing until it has these, and by now the watchdog knows of it. Were it to report to a host that
  // had died, it would leave half a sandbox waiting for good.
  const sending = socketAt(optionsFd);
  sending.write(`--json-status-fd\0${statusFd}\0`);
  sending.end(options).resume();
  const gate = gateOn(socketAt(blockFd), socketAt(filterFd));
  const { leader, watched, ...confined } = superviseSandbox(running, socketAt(statusFd));
  void limits?.enforceLimits(leader, confining, () => relay?.processes() ?? 0);
  // By the next turn, bubblewrap has its options and is at work.
  const outdated = setImmediate().then(() => (likely.isCurrent() ? undefined : TOOLCHAIN));
  const reached = Promise.all([outdated, gate.reached, watched]).then(([what]) => what);
  return { ...confined, layout, gate: { reached, open: gate.open } };
}
