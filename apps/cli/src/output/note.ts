import { readFileSync, statSync } from "node:fs";
import type { Note } from "@crystal-tools/contract/runner";
import { decodeText, visible } from "@crystal-tools/manifest";
import type { Channel } from "./channel.ts";
import { safeLines } from "./safe-text.ts";
import { shortPath } from "./short-path.ts";
import { widthOf, wrap } from "./width.ts";

const LARGEST_QUOTED_FILE = 8 * 1024 * 1024;

/** Off a terminal, `file:line:column: level: message`, as editors expect. On one, the line itself with a caret. */
export function formatNote(note: Note, channel: Channel, { quotes }: { quotes: boolean }): string {
  const place = placeOf(note);
  if (!channel.isTerminal) {
    return `${place && `${place}: `}${note.level}: ${visible(messageOf(note).replaceAll("\n", " "))}`;
  }

  const style = note.level === "error" ? "red" : "yellow";
  const message = safeLines(`${note.level}: ${messageOf(note)}`)
    .split("\n")
    .flatMap((line) => wrap(line, channel.width - 2))
    .join("\n  ");
  const lines = [channel.paint(style, note.level) + message.slice(note.level.length)];
  if (place) lines.push(`  ${channel.paint("dim", "at")} ${channel.paint("cyan", place)}`);
  const quoted = quotes && quote(note, channel.width - String(note.line).length - 5);
  if (quoted) {
    const gutter = (label: string): string => channel.paint("dim", `  ${label} │ `);
    const number = String(note.line);
    lines.push(gutter(number) + quoted.text);
    lines.push(gutter(" ".repeat(number.length)) + " ".repeat(quoted.caret) + channel.paint(style, "^"), "");
  }
  return lines.join("\n");
}

/** A file may hold many tools, so its name alone does not say which one is meant. */
function messageOf({ file, tool, message }: Note): string {
  return file === undefined || tool === undefined || message.includes(`"${tool}"`) ? message : `${tool}: ${message}`;
}

function placeOf({ file, line, column, set, tool }: Note): string {
  if (file === undefined) return visible(set ?? tool ?? "");
  return visible([shortPath(file), line, line && column].filter(Boolean).join(":"));
}

/** The part of the note's line that fits `room`, and the caret's distance from its start. */
function quote({ file, line, column }: Note, room: number): { text: string; caret: number } | undefined {
  const source = file && line ? readLine(file, line) : undefined;
  if (!source?.trim()) return undefined;
  const at = column ? column - 1 : source.search(/\S/);
  const show = (text: string): string[] => Array.from(text, (character) => visible(character.replace("\t", " ")));
  const before = show(source.slice(0, at).trimStart().slice(-room));
  const after = show(source.slice(at, at + room));
  const width = (parts: string[]): number => widthOf(parts.join(""));

  const lead = Math.max(room / 2, room - width(after));
  if (width(before) > lead) {
    while (before.length > 0 && width(before) >= lead) before.shift();
    before.unshift("…");
  }
  const rest = room - width(before);
  if (width(after) > rest || source.length > at + room) {
    while (after.length > 0 && width(after) >= rest) after.pop();
    after.push("…");
  }
  return { text: before.join("") + after.join(""), caret: width(before) };
}

function readLine(file: string, line: number): string | undefined {
  try {
    const stats = statSync(file);
    // A manifest may link to a file under /proc, which claims to be empty and may never end.
    if (!stats.isFile() || stats.size === 0 || stats.size > LARGEST_QUOTED_FILE) return undefined;
    const decoded = decodeText(readFileSync(file));
    return "text" in decoded ? decoded.text.split(/\r\n?|\n/, line)[line - 1] : undefined;
  } catch {
    // The note is whole without the quotation.
    return undefined;
  }
}
