import { dirname, relative } from "node:path";
import { isInside, selfAndAncestors } from "@crystal-tools/files";
import type { Layout } from "./backend.ts";
import { pathsIn } from "./view/listing.ts";
import type { View } from "./view/view.ts";

/** bubblewrap takes only so many options, and a call may have been given many paths. The shallowest come first. */
const MAX_LINKS = 500;

/**
 * What a view opens under the user's real folder, from there. `HOME` gets a link to each, and not a second mount, since
 * what is hidden in them is hidden only at its real path.
 */
export function openedUnder(user: string, view: View): string[] {
  const opened = view.shows(user)
    ? pathsIn(user)
    : [...[...view.entries.keys()].filter((path) => view.shows(path)), ...view.links().map(({ path }) => path)];
  const candidates = opened.filter((path) => path !== user && isInside(user, path) && !path.includes("\n"));
  const linked = new Set<string>();
  for (const path of candidates.sort((one, other) => one.length - other.length)) {
    if (linked.size < MAX_LINKS && !selfAndAncestors(dirname(path)).some((folder) => linked.has(folder))) {
      linked.add(path);
    }
  }
  return Array.from(linked, (path) => relative(user, path));
}

// It removes the last start's links that are no longer wanted, and sets aside what the program has put in a link's place.
const SCRIPT = `(
  cd "$HOME" || exit
  set -f; PATH=/usr/bin:/bin:$PATH; IFS='
'
  aside() { [ ! -L "$1" ] && [ ! -e "$1" ] || rmdir "$1" || mv "$1" "$(mktemp -d .set-aside.XXXXXX)"; }
  [ -f .sandbox-links ] && [ ! -L .sandbox-links ] || aside .sandbox-links
  [ -f .sandbox-links ] && while read -r name; do
    case $IFS$2$IFS in *"$IFS$name$IFS"*) ;; *) [ -L "./$name" ] && rm "./$name" ;; esac
  done < .sandbox-links
  [ -z "$3" ] || printf '%s\\n' "$2" > .sandbox-links
  for name in $2; do
    [ "./$name" -ef "$1/$name" ] && continue
    link=.
    for part in $(IFS=/; printf '%s\\n' $name); do
      [ -d "$link" ] && [ ! -L "$link" ] || { aside "$link"; mkdir -p "$link"; }
      link=$link/$part
    done
    [ -L "$link" ] || aside "$link"
    [ -L "$link" ] || [ ! -e "$link" ] && ln -sfn "$1/$name" "$link"
    [ -L "$link" ] || exit
  done
  exit 0
) </dev/null >/dev/null 2>&1 || {
  echo "The program did not run: what it may open could not be linked into its kept HOME. Delete that folder." >&2
  exit 1
}
shift 3; exec "$@"`;

/**
 * Words that go before the program, and make the links from inside the sandbox. A kept home may hold links of the
 * program's own, which the host must not follow.
 */
export function linkingPrefix({ user, view }: Layout, isKept: boolean): string[] {
  return ["/bin/sh", "-c", SCRIPT, "sh", user, openedUnder(user, view).join("\n"), isKept ? "kept" : ""];
}
