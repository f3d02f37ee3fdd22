import type { Sandbox } from "@crystal-tools/contract/runner";
import type { Launch } from "../backend.ts";
import { definedIn } from "../environment.ts";
import { viewFor } from "../view/view-for.ts";
import { mountOptions, type Sources } from "./mounts.ts";
import { PROXY_VARIABLES, RELAY_SOCKET, type Relay } from "./relay.ts";

const ISOLATION = ["--unshare-all", "--unshare-user", "--cap-drop", "ALL", "--die-with-parent", "--new-session"];
/** bash sets these, if bubblewrap had to be started through it. */
const FROM_BASH = ["--unsetenv", "SHLVL", "--unsetenv", "_"];
const OWN = "/run/sandbox";
const [HOME, TMPDIR] = [`${OWN}/home`, `${OWN}/tmp`];

/** bubblewrap's options for one program, as `--args` reads them. */
export function optionsFor(launch: Launch, sandbox: Sandbox, sources: Sources, relay: Relay | undefined): string {
  const view = viewFor(launch, sandbox, relay ? [relay.socat] : []);
  view.entries.set(OWN, "scratch");
  const options = [...ISOLATION, ...FROM_BASH, ...mountOptions(view, sources)];
  options.push("--dir", HOME, "--dir", TMPDIR, "--chdir", launch.cwd);
  if (sandbox.network === "*") options.push("--share-net");
  if (relay) options.push("--ro-bind", relay.socket, RELAY_SOCKET);
  const env = { HOME, TMPDIR, ...launch.env, ...(relay && PROXY_VARIABLES) };
  for (const [name, value] of definedIn(env)) options.push("--setenv", name, value);

  // What followed a NUL would be read as an option of its own.
  if (options.some((option) => option.includes("\0"))) throw new Error("a variable holds a NUL character");
  return `${options.join("\0")}\0`;
}
