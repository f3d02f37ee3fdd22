import { existsSync } from "node:fs";
import type { Socket } from "node:net";
import { holds } from "../../paths.ts";
import { type SupervisedProcess, supervise } from "../../supervision/supervise.ts";
import { TemporaryFiles } from "../../supervision/temporary-files.ts";
import { terminateTree } from "../../supervision/terminate.ts";
import { ignore } from "../../system.ts";
import type { Confined, Confining, Launch } from "../backend.ts";
import { definedIn } from "../environment.ts";
import { requireHelper } from "../helper.ts";
import { proxyVariables } from "../network/variables.ts";
import { viewFor } from "../view/view-for.ts";
import { mountOptions } from "./mounts.ts";
import { pinPath } from "./pin.ts";
import { RELAY_URL, relayPrefix } from "./relay.ts";
import { Status } from "./status.ts";

const ISOLATION = ["--unshare-all", "--unshare-user", "--cap-drop", "ALL", "--die-with-parent", "--new-session"];
const OWN = "/run/sandbox";
const [HOME, TMPDIR, PROXY] = [`${OWN}/home`, `${OWN}/tmp`, `${OWN}/proxy`];

export async function startInBubblewrap(launch: Launch, confining: Confining): Promise<Confined> {
  const { sandbox, cleanup } = confining;
  const { network } = sandbox;
  const bwrap = requireHelper("bwrap", launch.baseEnv, sandbox);
  const socat = network !== "*" && network.length > 0 ? requireHelper("socat", launch.baseEnv, sandbox) : undefined;
  // No sandbox is shown the host's /dev/shm, so none can reach another's proxy there.
  const files = cleanup.adopt(new TemporaryFiles(existsSync("/dev/shm") ? "/dev/shm" : undefined), (own) =>
    own.remove(),
  );
  const proxy = socat && `${files.folder()}/proxy`;
  if (proxy) await (await import("../network/proxy.ts")).startProxy({ path: proxy }, confining, launch.baseEnv);

  const view = viewFor(launch, sandbox, socat ? [socat] : []);
  view.entries.set(OWN, "scratch");
  // Ours follow the program's own descriptors. Node's channel goes last, wherever it is listed.
  const stdio = [...launch.stdio];
  const [argsFd, statusFd] = [stdio.push("pipe") - 1, stdio.push("pipe") - 1];
  const changeable = [
    sandbox.workspace,
    ...sandbox.paths.flatMap((right) => (right.access === "write" ? right.path : [])),
  ];
  const pinned = cleanup.use(new DisposableStack());
  let emptyFile: string | undefined;
  const mounts = mountOptions(view, {
    emptyFile: () => (emptyFile ??= files.file("")),
    pin: (path) =>
      changeable.some((folder) => folder !== path && holds(folder, path))
        ? stdio.push(pinPath(path, pinned)) - 1
        : undefined,
  });
  const env = { HOME, TMPDIR, ...launch.env, ...(proxy && proxyVariables(RELAY_URL)) };
  const options = [
    ...ISOLATION,
    ...(network === "*" ? ["--share-net"] : []),
    ...mounts,
    ...(proxy ? ["--ro-bind", proxy, PROXY] : []),
    ...[HOME, TMPDIR].flatMap((folder) => ["--dir", folder]),
    ...definedIn(env).flatMap(([name, value]) => ["--setenv", name, value]),
  ];
  options.push("--chdir", launch.cwd, "--json-status-fd", String(statusFd));
  if (options.some((option) => option.includes("\0"))) throw new Error("a variable holds a NUL character");

  // Variables travel with the options, since LD_PRELOAD would act on bubblewrap itself, and `ps` shows arguments.
  const command = [...(socat ? relayPrefix(socat, PROXY) : []), launch.program, ...launch.args];
  const args = ["--args", String(argsFd), "--", ...command];
  const running = await supervise({ ...launch, program: bwrap, args, cwd: "/", env: {}, stdio });
  pinned.dispose();
  const [argsPipe, statusPipe] = [running.child.stdio.at(argsFd) as Socket, running.child.stdio.at(statusFd) as Socket];
  argsPipe
    .on("error", ignore)
    .end(`${options.join("\0")}\0`)
    .resume()
    .unref();
  return confine(running, statusPipe);
}

function confine(running: SupervisedProcess, statusPipe: Socket): Confined {
  const { child } = running;
  const status = new Status(statusPipe.unref());
  let ending: Promise<void> | undefined;
  const exited = running.exited.then(async (exit) => {
    ending ??= Promise.resolve();
    statusPipe.ref();
    await status.closed;
    return exit;
  });
  async function terminate(): Promise<void> {
    // A signal to bubblewrap itself would end the program with no time to tidy up.
    if (status.leader) await terminateTree(status.leader).catch(ignore);
    await running.terminate();
  }
  return {
    child,
    exited,
    terminate: () => (ending ??= terminate()),
    started: () => status.programExited || child.signalCode !== null,
  };
}
