import type { Declaration, JsonObject, Note, Problem } from "@crystal-tools/contract/runner";
import type { DocumentOptions } from "../json/document.ts";
import type { Edited } from "../json/edit.ts";
import { noteFor, reporter } from "../report.ts";
import { encodeText } from "../text/encoding.ts";
import { newlineOf } from "../text/lines.ts";
import { cut, wholeLines } from "./edit/lines.ts";
import { tableLines } from "./edit/write.ts";
import { TOO_DEEP } from "./file/fault.ts";
import { outline, type Place, placeAt } from "./file/outline.ts";
import { locator } from "./file/parse.ts";
import { nestsTooDeep, readToml, toJson } from "./file/read.ts";

/** As `readJsonDocument`, for another program's TOML file. */
export function readTomlDocument(content: Uint8Array, { file, report }: DocumentOptions): Declaration | undefined {
  const toml = readToml(content);
  if ("fault" in toml || nestsTooDeep(toml.root, 0)) {
    const fault = "fault" in toml ? toml.fault : { code: "too-deep", message: TOO_DEEP };
    report(noteFor({ level: "error", ...fault }, { file, ...fault }), false);
    return undefined;
  }
  const positionOf = locator(toml.text);
  const locate = (problem: Problem): Note => noteFor(problem, { file, ...positionOf(problem.at ?? []) });
  return { name: "", file, fields: toJson(toml.root) as JsonObject, report: reporter(report, locate) };
}

/** Removes a table with its subtables and, given `fields`, writes it anew at the end. Every other line stays. */
export function editTomlTable(content: Uint8Array, keys: readonly string[], fields: JsonObject | undefined): Edited {
  const toml = readToml(content);
  if ("fault" in toml) return { error: toml.fault.message };
  const { root, statements } = outline(toml.text);
  const starts = new Set(startsUnder(placeAt(root, keys)));
  const own = statements.filter(({ start, table }) => starts.has(start) || keys.every((key, at) => table[at] === key));
  const spans = own.map((statement) => wholeLines(toml.text, statement));
  const rest = cut(toml.text, spans);
  const kept = rest.trim() ? [rest.trimEnd(), ""] : [];
  const text = fields ? [...kept, ...tableLines(keys, fields), ""].join(newlineOf(toml.text)) : rest;
  if (placeAt(outline(rest).root, keys) || "fault" in readToml(text)) {
    return { error: `${keys[0]} is written in braces. Give each entry a [${keys[0]}.NAME] table of its own.` };
  }
  return { content: encodeText(text, toml.encoding) };
}

function startsUnder(place: Place | undefined): number[] {
  return place ? [place.start, ...[...(place.children?.values() ?? [])].flatMap(startsUnder)] : [];
}
