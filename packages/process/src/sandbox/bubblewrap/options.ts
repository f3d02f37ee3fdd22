import { join } from "node:path";
import type { Environment, Sandbox } from "@crystal-tools/contract/runner";
import { encodePath } from "@crystal-tools/files";
import { isFile } from "../../program/find-program.ts";
import type { Layout } from "../backend.ts";
import { definedIn } from "../environment.ts";
import { gitFiles } from "../git/files.ts";
import { openedUnder } from "../home.ts";
import type { Launch } from "../program.ts";
import { realUserFolder } from "../user-folder.ts";
import type { View } from "../view/view.ts";
import { withFailingHooks } from "./git-hooks.ts";
import { bind, mountOptions, type Sources } from "./mounts.ts";
import type { Relay } from "./relay.ts";

const ISOLATION = ["--unshare-all", "--unshare-user", "--cap-drop", "ALL", "--die-with-parent", "--new-session"];
const OWN = "/run/sandbox";
const [HOME, TMPDIR, GIT] = [`${OWN}/home`, `${OWN}/tmp`, `${OWN}/git`];
const HOST_PROXY = /^((https?|all|no)_proxy|NODE_USE_ENV_PROXY)$/i;

export function layoutFor(launch: Launch, shown: View): Layout {
  const view = shown.withFiles(launch.ownFiles);
  view.entries.set(OWN, "scratch");
  const user = realUserFolder(launch.baseEnv);
  // Links could not make a new file appear in the user's folder.
  return { view, user, home: view.accessAt(user) === "write" ? user : HOME, own: OWN };
}

/** A layout with what stands in for git's hooks. The `[sandbox]` section must not take those for the host's files. */
export interface BuiltLayout extends Layout {
  readonly scripts: readonly [name: string, text: string][];
}

export function toBuild(layout: Layout, { baseEnv }: Launch, sandbox: Sandbox): BuiltLayout {
  return { ...layout, ...withFailingHooks(layout.view, sandbox, baseEnv, GIT) };
}

/** bubblewrap's options for one program, as `--args` reads them. */
export function optionsFor(
  launch: Launch,
  sandbox: Sandbox,
  layout: BuiltLayout,
  sources: Sources,
  relay: Relay | undefined,
): string | Buffer {
  const git = gitFiles(launch, sandbox, GIT);
  const options = [...ISOLATION, ...mountOptions(layout.view, sources)];
  for (const [name, content] of git.files) options.push("--file", String(sources.data(content)), `${GIT}/${name}`);
  for (const [name, text] of layout.scripts) {
    options.push("--perms", "0755", "--file", String(sources.data(text)), `${GIT}/${name}`);
  }
  options.push(...homeOptions(layout, sandbox, sources), "--dir", TMPDIR, "--chdir", launch.cwd);
  options.push(...(sandbox.network === "*" ? ["--share-net"] : (relay?.options ?? [])));
  const proxies = sandbox.network === "*" && hostProxies(launch.baseEnv);
  const env = { HOME: layout.home, TMPDIR, ...proxies, ...git.env, ...relay?.variables(launch.env) };
  for (const [name, value] of definedIn(env)) options.push("--setenv", name.toWellFormed(), value.toWellFormed());

  // What followed a NUL would be read as an option of its own.
  if (options.some((option) => option.includes("\0"))) throw new Error("a variable holds a NUL character");
  return encodePath(`${options.join("\0")}\0`);
}

function homeOptions({ view, user, home }: Layout, { keptHome, paths }: Sandbox, sources: Sources): string[] {
  if (home === user) return [];
  // Its links are made from inside.
  if (keptHome) return ["--bind", keptHome, home];
  const links = openedUnder(user, view).flatMap((name) => {
    const [real, own] = [join(user, name), join(home, name)];
    // Saving by rename would replace a link, and be lost without a word. On a mount it fails.
    return paths.some(({ path }) => path === real) && view.shows(real) && isFile(real)
      ? bind(real, own, view.entries.get(real) === "read" ? "read" : "write", sources)
      : ["--symlink", real, own];
  });
  return ["--dir", home, ...links];
}

function hostProxies(env: Environment): Environment {
  return Object.fromEntries(Object.entries(env).filter(([name]) => HOST_PROXY.test(name)));
}
