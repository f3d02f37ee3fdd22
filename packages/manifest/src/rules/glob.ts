import type { FieldPath } from "@crystal-tools/contract/runner";
import type { Fields } from "../fields.ts";

/** Spellings that would match nothing, or not what they seem to, and so leave a path open without a word. */
const MISTAKES: readonly (readonly [RegExp, string])[] = [
  [/^\s*$/, 'Write a glob such as "docs/**".'],
  [/^\s|\s$/, "Remove the space at its start or end."],
  [/^!/, 'A glob cannot be negated. Name the paths to cover, or write "./!" for a name that starts with "!".'],
  [/\\/, 'Write "/" between folders, and a special character in brackets, as in "[*]".'],
  [/^~[^/]/, 'Only "~/" stands for a user\'s folder. Write the whole path.'],
  [/^\$\{?\w/, 'Variables are not expanded. Start at the workspace, "/" or "~/".'],
  [/^\{([^}]*,)?(\/|~|\.\.?\/)/, "Braces cannot choose where a glob starts. Write one glob for each start."],
  [/[*?[{].*\/\.\.(\/|$)/, '".." cannot follow a wildcard. Name the folder itself.'],
];

export function readGlob(fields: Fields, at: FieldPath, value: unknown): string | undefined {
  if (typeof value !== "string") return fields.wrongType(at, 'a glob such as "docs/**"', value);
  const mistake = MISTAKES.find(([pattern]) => pattern.test(value));
  return mistake ? fields.error(at, "wrong-value", mistake[1]) : value;
}
