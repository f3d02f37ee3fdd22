import { fold } from "@crystal-tools/files";
import { matchesParts } from "@crystal-tools/manifest/internal";

/** Whether a name matches one of the patterns. Without patterns there is no condition, and anything does. */
export function compileNames(
  patterns: readonly string[] | undefined,
  ignoreCase: boolean,
): (name: string | null) => boolean {
  if (!patterns) return () => true;
  const normal = ignoreCase ? fold : String;
  const split = patterns.map((pattern) => normal(pattern).split("*"));
  // Call after call asks about the same caller.
  let last: { name: string | null; matches: boolean } = { name: null, matches: false };
  return (name) => {
    if (name !== last.name) {
      last = { name, matches: name !== null && split.some((parts) => matchesParts(normal(name), parts)) };
    }
    return last.matches;
  };
}

/** Whether a person may answer for a call: each rule's list of `approvers` must name them, in exactly that spelling. */
export function satisfiesApprovers(lists: readonly (readonly string[])[], name: string): boolean {
  return lists.every((patterns) => compileNames(patterns, false)(name));
}
