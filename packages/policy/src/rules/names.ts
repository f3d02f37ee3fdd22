import { fold } from "@crystal-tools/files";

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
      last = { name, matches: name !== null && split.some((parts) => hasParts(normal(name), parts)) };
    }
    return last.matches;
  };
}

/** A regular expression would backtrack on a pattern with many stars, which a cloned repository can write. */
function hasParts(name: string, parts: readonly string[]): boolean {
  const [first = "", ...middle] = parts;
  const final = middle.pop();
  if (final === undefined) return name === first;
  let position = first.length;
  for (const part of middle) {
    const found = name.indexOf(part, position);
    if (found < 0) return false;
    position = found + part.length;
  }
  return name.startsWith(first) && name.endsWith(final) && position <= name.length - final.length;
}

/** Whether a person may answer for a call: each rule's list of `approvers` must name them, in exactly that spelling. */
export function satisfiesApprovers(lists: readonly (readonly string[])[], name: string): boolean {
  return lists.every((patterns) => compileNames(patterns, false)(name));
}
