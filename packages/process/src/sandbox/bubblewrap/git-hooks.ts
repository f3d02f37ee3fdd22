import { dirname, join } from "node:path";
import type { Environment, Sandbox } from "@crystal-tools/contract/runner";
import { isInside, statIfPresent } from "@crystal-tools/files";
import { userSettings } from "../git/user-settings.ts";
import { userFolder } from "../user-folder.ts";
import { resolveInside } from "../view/inside.ts";
import { linksOut } from "../view/listing.ts";
import type { View } from "../view/view.ts";

/** The hooks that can stop a commit, a rebase or a push. */
const CHECKS = `pre-commit pre-merge-commit prepare-commit-msg commit-msg applypatch-msg pre-applypatch pre-rebase
  pre-push`.split(/\s+/);

/** A hook that fails with an error that names `missing`, for the `[sandbox]` section to explain. */
const failing = (missing: string): string => `#!/bin/sh
case $0 in /*) hook=$0 ;; *) hook=$PWD/$0 ;; esac
printf "A git hook is missing: cannot open '%s'\\n" "${missing}" >&2
echo "If it is gone outside the sandbox too, the user should remove the link or the core.hooksPath that names it." >&2
exit 1
`;
const SCRIPTS = { "missing-hook": failing("$hook"), "missing-hooks": failing("${hook%/*}") };

/**
 * Git silently goes on without a hook that it cannot see, and a repository must not choose what a sandbox opens. So
 * each such hook becomes a link to a script that fails. Whether it exists outside is not looked at, since that would
 * show inside. Gives a view with those links, and the scripts to put in `folder`, whose parent is the sandbox's own.
 */
export function withFailingHooks(
  shown: View,
  { git }: Sandbox,
  env: Environment,
  folder: string,
): { view: View; scripts: [name: string, text: string][] } {
  const view = shown.withFiles();
  const used = new Set<string>();
  function replace(hook: string, script: keyof typeof SCRIPTS): void {
    // So that `~` leads to the same place as outside.
    view.keepWayTo(userFolder(env));
    const path = resolveInside(view, hook);
    const isTaken = [...view.entries.keys(), ...view.links().map((link) => link.path)].some((one) =>
      isInside(path, one),
    );
    if (view.decides(path) || isTaken || isInside(dirname(folder), path)) return;
    view.keep([{ path, target: join(folder, script) }]);
    used.add(script);
  }

  for (const written of git?.hooks ?? []) {
    const hooks = resolveInside(view, written);
    if (view.shows(hooks)) for (const link of linksOut(hooks)) replace(link, "missing-hook");
    else if (!isStale(written, env)) for (const name of CHECKS) replace(join(hooks, name), "missing-hooks");
  }
  return { view, scripts: Object.entries(SCRIPTS).filter(([name]) => used.has(name)) };
}

/** The user's own settings name it, so it would be shown if it were there. */
function isStale(folder: string, env: Environment): boolean {
  return userSettings(env).paths.some(({ path }) => path === folder) && !statIfPresent(folder);
}
