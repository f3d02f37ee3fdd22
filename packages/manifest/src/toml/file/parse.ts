import type { Declaration, FieldPath, JsonObject, Note, Problem } from "@crystal-tools/contract/runner";
import { nearest } from "@crystal-tools/schema";
import { Fields, keyIdentity, restricts, spellingOf } from "../../fields.ts";
import { noteFor, type Report, reporter } from "../../report.ts";
import { type Position, positionsIn } from "../../text/position.ts";
import { asksForSandbox } from "../../tools-json/sandbox-slips.ts";
import type { SetSettings } from "../../tools-json/settings.ts";
import { TOO_DEEP } from "./fault.ts";
import { nearestPlace, outline } from "./outline.ts";
import { isTable, nestsTooDeep, readToml, stringAt, type Table, toJson } from "./read.ts";
import { readSettings } from "./settings.ts";

/** One `[[tools]]` table. */
export interface TomlEntry {
  /** For the runner of its executor. An entry that has no name is called by its place, such as `tools[2]`. */
  readonly declaration: Declaration;
  /** Absent when the entry is broken. */
  readonly settings: SetSettings | undefined;
  readonly description?: string;
  /** The note that `declaration.report` would give, without reporting it. */
  readonly locate: (problem: Problem) => Note;
}

/** Gives the entries in order, or nothing if the file as a whole cannot be read. `file` is only for notes. Never throws. */
export function parseToolsToml(
  content: Uint8Array | string,
  { file, report }: { readonly file: string; readonly report: Report },
): TomlEntry[] | undefined {
  const toml = readToml(content);
  if ("fault" in toml) {
    report(noteFor({ level: "error", ...toml.fault }, { file, ...toml.fault }), false);
    return undefined;
  }

  // Most files have nothing to report, so positions are worked out on demand.
  let positionOf: ((at: FieldPath) => Position) | undefined;
  /** For problems whose own paths start at `base`. */
  const locatorAt =
    (base: FieldPath, tool?: string) =>
    (problem: Problem): Note =>
      noteFor(problem, { file, tool, ...(positionOf ??= locator(toml.text))([...base, ...(problem.at ?? [])]) });

  const list = findTools(toml.root, { name: "", file, fields: {}, report: reporter(report, locatorAt([])) });
  const isAllSandboxed = Object.entries(toml.root).some(([key, value]) => asksForSandbox(key, value));
  const taken = new Set<string>();
  return list?.entries.map((entry, index) => {
    const name = stringAt(entry, "name") ?? `tools[${index}]`;
    const fault = faultOf(entry);
    const own = fault ? {} : (toJson(entry) as JsonObject);
    const fields = isAllSandboxed && !spellingOf(own, "sandbox") ? { ...own, sandbox: true } : own;
    const locate = locatorAt([...list.at, index], name);
    const declaration = { name, file, fields, report: reporter(report, locate) };
    if (fault) declaration.report(fault);
    const settings = fault ? undefined : readSettings(declaration, taken);
    taken.add(name);
    return { declaration, settings, description: stringAt(entry, "description"), locate };
  });
}

function findTools(root: Table, declaration: Declaration): { at: FieldPath; entries: unknown[] } | undefined {
  const keys = Object.keys(root).filter((key) => keyIdentity(key) === "tools");
  const strays = Object.keys(root).flatMap((key) => (keys.includes(key) ? [] : (strayFault(key, root) ?? [])));
  strays.forEach(declaration.report);
  if (keys.length === 0 && strays.some(({ level }) => level === "error")) return undefined;

  const fields = new Fields({ ...declaration, fields: Object.fromEntries(keys.map((key) => [key, true])) }, ["tools"]);
  const entries = root[keys[0] ?? "tools"] ?? [];
  if (!Array.isArray(entries)) {
    return fields.error(fields.at("tools"), "wrong-type", "Start each tool with [[tools]], in double brackets.");
  }
  return fields.failed ? undefined : { at: fields.at("tools"), entries };
}

/** Unknown top-level keys are ignored, except those that show a tool has gone astray. */
function strayFault(key: string, root: Table): Problem | undefined {
  const stray = (message: string): Problem => ({ level: "error", code: "stray-key", message, at: [key] });
  if (nestsTooDeep(root[key], 1)) return { level: "error", code: "too-deep", message: TOO_DEEP, at: [key] };
  if (nearest(key, ["tools"], 1)) return stray("Nothing here is loaded. Start each tool with [[tools]].");
  if (keyIdentity(key) === "executor") return stray("This is outside any tool. Put [[tools]] above the tool's fields.");
  const warn = (message: string): Problem => ({ ...stray(message), level: "warning" });
  const move = "Write it in each tool, just below [[tools]].";
  if (asksForSandbox(key, root[key])) return warn(`Taken to mean that every command is sandboxed. ${move}`);
  if (restricts(key, root[key])) return warn(`Ignored, for it belongs to no tool. ${move}`);
  const part = ["params", "headers", "rate_limit"].find((name) => keyIdentity(name) === keyIdentity(key));
  if (!part) return undefined;
  const header = part === "params" ? "[[tools.params]]" : `[tools.${part}]`;
  return warn(`Ignored, for it belongs to no tool. Write ${header}.`);
}

function faultOf(entry: unknown): Problem | undefined {
  if (!isTable(entry)) return { level: "error", code: "wrong-type", message: "This is not a table. Remove it." };
  const deep = Object.keys(entry).find((key) => nestsTooDeep(entry[key], 3));
  return deep === undefined ? undefined : { level: "error", code: "too-deep", message: TOO_DEEP, at: [deep] };
}

export function locator(text: string): (at: FieldPath) => Position {
  const { root } = outline(text);
  const positionOf = positionsIn(text);
  return (at) => positionOf(nearestPlace(root, at).start);
}
