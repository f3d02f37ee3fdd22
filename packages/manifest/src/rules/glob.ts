import type { FieldPath } from "@crystal-tools/contract/runner";
import type { Fields } from "../fields.ts";
import { meantGlob } from "./meant-glob.ts";

/** Spellings that would match nothing, or not what they seem to, and so leave a path open without a word. */
const MISTAKES: readonly (readonly [RegExp, string])[] = [
  [/^.{1001}/s, "A glob may have at most 1,000 characters. Write several."],
  [/^\s*$/, 'Write a glob such as "docs/**".'],
  [/^\s|\s$/, "Remove the space at its start or end."],
  [
    /^!/,
    'A glob cannot be negated. Put the paths to leave out in "unless", or write "./!" for a name that starts with "!".',
  ],
  [/\\/, 'Write "/" between folders, and a special character in brackets, as in "[*]".'],
  [/^~[^/]/, 'Only "~/" stands for a user\'s folder. Write the whole path.'],
  [/^\$\{?\w/, 'Variables are not expanded. Start at the workspace, "/" or "~/".'],
  [/^\{([^}]*,)?(\/|~|\.\.?\/)/, "Braces cannot choose where a glob starts. Write one glob for each start."],
  [/[*?[{].*\/\.\.(\/|$)/, '".." cannot follow a wildcard. Name the folder itself.'],
];

export function readGlob(fields: Fields, at: FieldPath, value: unknown): string | undefined {
  if (typeof value !== "string") return fields.wrongType(at, 'a glob such as "docs/**"', value);
  const mistake = MISTAKES.find(([pattern]) => pattern.test(value));
  const message = mistake?.[1] ?? unreadablePart(value);
  if (message) return fields.error(at, "wrong-value", message);
  const advice = adviceOn(value);
  if (advice) fields.report({ level: "warning", code: "unusual-glob", message: advice, at });
  return value;
}

/** Earlier releases took these without a word, so they are no errors. */
function adviceOn(glob: string): string | undefined {
  if (glob.includes("!(")) return '"!(" does not negate. Name the paths to cover, and the others in "unless".';
  const meant = meantGlob(glob);
  if (meant === glob) return undefined;
  const fix = MISTAKES.find(([pattern]) => pattern.test(meant))?.[1] ?? `Write "${meant}".`;
  return `"${glob}" does not mean what it seems to. ${fix}`;
}

/** These would match nothing. */
function unreadablePart(glob: string): string | undefined {
  const classes = /\[[!^]?.[^\]]*\]/g;
  const ranges = (glob.match(classes) ?? []).flatMap((one) => [...one.matchAll(/([^[])-([^\]])/g)]);
  const reversed = ranges.find(([, from = "", to = ""]) => from > to);
  if (reversed) return `The range ${reversed[0]} runs backwards. Write "[[]" for a bracket itself.`;
  const rest = glob.replace(classes, "");
  if (!hasPairedBraces(rest)) return 'Its braces do not pair up. Write "[{]" for a brace itself.';
  return rest.includes("[") ? 'A bracket is not closed. Write "[[]" for a bracket itself.' : undefined;
}

function hasPairedBraces(text: string): boolean {
  const outer = text.replace(/\{[^{}]*\}/g, "");
  return outer === text ? !/[{}]/.test(text) : hasPairedBraces(outer);
}
