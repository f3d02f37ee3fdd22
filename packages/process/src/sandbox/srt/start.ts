import { closeSync, fstatSync, mkdirSync, openSync, realpathSync, writeFileSync } from "node:fs";
import type { AddressInfo } from "node:net";
import { basename, delimiter, dirname, join } from "node:path";
import { TemporaryFiles } from "../../supervision/temporary-files.ts";
import { kill } from "../../supervision/terminate.ts";
import { type Confining, listsHosts, type Started, whyUnlimited } from "../backend.ts";
import { gitFiles } from "../git/files.ts";
import { helperPath, requireHelper, startHelper } from "../helper.ts";
import { linkingPrefix } from "../home.ts";
import { leakedDescriptors } from "../inherited.ts";
import { Listeners } from "../network/listen.ts";
import type { Launch } from "../program.ts";
import { realUserFolder } from "../user-folder.ts";
import { viewFor } from "../view/view-for.ts";
import { scriptFor } from "./script.ts";
import { settingsFor } from "./settings.ts";

/** srt passes on only three descriptors, so a fourth travels in place of the input. These move it there and back. */
const CHANNEL_IN = ["-c", 'unset NODE_CHANNEL_FD NODE_CHANNEL_SERIALIZATION_MODE; exec "$@" <&3 3<&-', "sh"];
const CHANNEL_OUT = "3<&0 </dev/null";

export async function startInSrt(launch: Launch, confining: Confining): Promise<Started> {
  const { sandbox, cleanup } = confining;
  const { baseEnv, stdio } = launch;
  const srt = requireHelper("srt", baseEnv, sandbox);
  const unlimited = whyUnlimited("srt", sandbox.limits);
  if (unlimited) throw new Error(unlimited);
  const hasChannel = stdio.length > 3;
  if (hasChannel && (stdio.length > 4 || stdio[0] !== "ignore")) throw new Error("srt can pass on only three streams");

  // srt makes sockets in here, and their paths must be short.
  const scratch = realpathSync(cleanup.use(new TemporaryFiles("/tmp")).folder());
  // srt litters its working directory, so that is one of ours.
  const [outside, inside] = [join(scratch, "srt"), join(scratch, "tool")];
  const [scratchHome, TMPDIR, script] = [join(inside, "home"), join(inside, "tmp"), join(inside, "start")];
  for (const folder of [outside, inside, scratchHome, TMPDIR]) mkdirSync(folder);

  const proxyPort = sandbox.network === "*" || listsHosts(sandbox) ? await proxyPortFor(confining, launch) : undefined;
  const view = viewFor(launch, sandbox, [srt]).withFiles(launch.ownFiles);
  // On Linux, srt's relay inside the sandbox must see the sockets in its temporary folder.
  view.entries.set(outside, "read").set(inside, "write");
  if (sandbox.keptHome) view.entries.set(sandbox.keptHome, "write");
  const user = realUserFolder(baseEnv);
  const HOME = view.accessAt(user) === "write" ? user : (sandbox.keptHome ?? scratchHome);
  const layout = { view, user, home: HOME, own: scratch };
  const settings = join(outside, "settings.json");
  writeFileSync(settings, JSON.stringify(settingsFor(view, sandbox, proxyPort, process.platform)));

  const ipc = stdio[3] === "ipc" && { NODE_CHANNEL_FD: "3", NODE_CHANNEL_SERIALIZATION_MODE: launch.serialization };
  const git = gitFiles(launch, sandbox, inside);
  for (const [name, content] of git.files) writeFileSync(join(inside, name), content);
  const env = { HOME, TMPDIR, ...git.env, ...ipc, ...(proxyPort && { NODE_USE_ENV_PROXY: "1" }) };
  // srt cannot keep a link in a folder that it hides.
  const real = join(realpathSync(dirname(launch.program)), basename(launch.program));
  const linking = HOME === user ? [] : linkingPrefix(layout, HOME !== scratchHome);
  const [program = real, ...words] = [...linking, real, ...launch.args];
  writeFileSync(script, scriptFor({ ...launch, program, args: words, env }, hasChannel ? CHANNEL_OUT : ""));
  // The script removes itself. The program could make another of that name, but cannot bring this one back.
  const scriptFd = cleanup.adopt(openSync(script, "r"), closeSync);

  const args = ["--settings", settings, "--", "/bin/sh", script];
  const command = {
    ...(hasChannel ? { program: "/bin/sh", args: [...CHANNEL_IN, srt, ...args] } : { program: srt, args }),
    cwd: outside,
    env: {
      PATH: [dirname(process.execPath), helperPath(baseEnv, sandbox)].join(delimiter),
      HOME: outside,
      TMPDIR: outside,
    },
    stdio,
    serialization: launch.serialization,
  };
  const running = await startHelper(command, leakedDescriptors(stdio));
  let started = false;
  const exited = running.exited.then((exit) => {
    started = fstatSync(scriptFd).nlink === 0;
    // On macOS nothing else ends what the program left in the background.
    kill(-(running.child.pid as number));
    return exit;
  });
  return { ...running, exited, layout, started: () => started, kill: () => kill(-(running.child.pid as number)) };
}

async function proxyPortFor(confining: Confining, { baseEnv }: Launch): Promise<number> {
  const [{ createProxy }, { Router }] = await Promise.all([
    import("../network/proxy.ts"),
    import("../network/router.ts"),
  ]);
  const proxy = createProxy(new Router(confining, baseEnv));
  await new Listeners(confining.cleanup).listen(proxy, { host: "127.0.0.1", port: 0 });
  return (proxy.address() as AddressInfo).port;
}
