import { visible } from "@crystal-tools/manifest";
import { type Changes, isUnchanged } from "@crystal-tools/sets/internal/changes";
import { structuredPatch } from "diff";
import type { Style } from "../output/channel.ts";
import type { Output } from "../output/output.ts";

/** A diff of two unrelated texts takes quadratic time. */
const MAX_EDITS = 2000;
const STYLES: Readonly<Record<string, Style>> = { "+": "green", "-": "red", "@": "cyan" };

type Line = readonly [text: string, style?: Style];
type ChangedFile = Changes["files"][number];

/** Changes as JSON. */
export function changesDocument({ rights, files, hasNoCopy }: Changes): object {
  const named = (kind: string): string[] => files.flatMap((file) => (kindOf(file) === kind ? file.name : []));
  return {
    rights,
    files: { added: named("added"), changed: named("changed"), removed: named("removed") },
    ...(hasNoCopy && { hasNoCopy }),
  };
}

/** Rights, then tools, then files. All of it is somebody else's text, so control characters are spelled out. */
export function formatChanges(out: Output, changes: Changes): string {
  if (isUnchanged(changes)) return "Nothing has changed.";
  const { rights, tools, files, hasNoCopy } = changes;
  const section = (title: string, lines: readonly Line[]): Line[] =>
    lines.length > 0 ? [[title, "bold"], ...lines] : [];
  const rightLines = [
    ...rights.added.map((right): Line => [`  + ${right}`, "yellow"]),
    ...rights.removed.map((right): Line => [`  - ${right}`]),
  ];
  const lines: Line[] = hasNoCopy
    ? [
        ["There is no copy to compare with: an earlier release kept none. Read it all."],
        ...section("Rights", rightLines),
      ]
    : [
        ...section("Rights", rightLines.length > 0 ? rightLines : [["  As before"]]),
        ...section("Tools", tools.flatMap(toolLines)),
        ...section(
          "Files",
          files.map((file) => [`  ${kindOf(file).padEnd(7)}  ${file.name}${remarksOn(file)}`]),
        ),
        ...files.flatMap(diffOf),
      ];
  // A tab only moves the cursor on, and code is unreadable without it.
  const safe = (text: string): string =>
    text
      .split("\t")
      .map((part) => visible(part))
      .join("\t");
  return lines.map(([text, style]) => out.stdout.paint(style, safe(text))).join("\n");
}

function toolLines({ name, before, after }: Changes["tools"][number]): Line[] {
  const line = (sign: string, description?: string): Line => [
    `  ${sign} ${name}${description ? `: ${description}` : ""}`,
    STYLES[sign],
  ];
  return [...(before ? [line("-", before.description)] : []), ...(after ? [line("+", after.description)] : [])];
}

function kindOf({ before, after }: ChangedFile): string {
  return before ? (after ? "changed" : "removed") : "added";
}

/** What no diff shows. */
function remarksOn(file: ChangedFile): string {
  const { before, after } = file;
  if (!after) return "";
  const remarks = [
    after.link !== before?.link && (after.link ? `a link to ${after.link}` : "no longer a link"),
    Boolean(after.executable) !== Boolean(before?.executable) && (after.executable ? "executable" : "not executable"),
    after.hash !== before?.hash && !textsOf(file) && "not shown: binary, large, private or elsewhere",
  ].filter(Boolean);
  return remarks.length > 0 ? ` (${remarks.join("; ")})` : "";
}

function textsOf({ before = { text: "" }, after }: ChangedFile): [string, string] | undefined {
  return before.text === undefined || after?.text === undefined ? undefined : [before.text, after.text];
}

function diffOf(file: ChangedFile): Line[] {
  const texts = textsOf(file.after ? file : { ...file, after: { text: "" } });
  if (!texts || texts[0] === texts[1]) return [];
  const patch = structuredPatch("", "", ...texts, "", "", { context: 3, maxEditLength: MAX_EDITS });
  const lines = patch?.hunks.flatMap((hunk) => [
    `@@ -${hunk.oldStart},${hunk.oldLines} +${hunk.newStart},${hunk.newLines} @@`,
    ...hunk.lines,
  ]) ?? [`More than ${MAX_EDITS} lines differ. Read the whole file.`];
  return [
    [""],
    [`--- a/${file.name}`, "bold"],
    [`+++ b/${file.name}`, "bold"],
    ...lines.map((line): Line => [line, STYLES[line.charAt(0)]]),
  ];
}
