import { lists } from "../roles/options.ts";
import { plainText, type Script } from "../syntax/tree.ts";

/** These start no program, and change nothing about how the next one is found. */
const HARMLESS_BUILTINS = ": [ cd echo false kill printf pwd read set shift test trap true ulimit umask wait";
const OTHER_BUILTINS =
  ". [[ alias bg break builtin command continue declare eval exec exit export fg getopts hash jobs let local " +
  "mapfile popd pushd readarray readonly return shopt source time times type typeset unalias unset";

/**
 * The programs that a command is sure to need: bare names and absolute paths, up to the first thing that could change
 * how they are found. A relative path is left out, since it depends on the workspace.
 */
export function programsOf(script: Script): string[] {
  const programs = new Set<string>();
  for (const { words, assignments } of script.flat()) {
    const name = plainText(words[0]);
    if (name === undefined || lists(OTHER_BUILTINS, name) || assignments.some((one) => one.name === "PATH")) break;
    if (/^[\w.+-]+$|^\/[\w./+-]+$/.test(name) && !lists(HARMLESS_BUILTINS, name)) programs.add(name);
  }
  return [...programs];
}
