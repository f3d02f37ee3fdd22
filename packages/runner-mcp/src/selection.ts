import type { Declaration, FieldPath, ToolSettings } from "@crystal-tools/contract/runner";
import { Fields } from "@crystal-tools/manifest";
import { matchesParts, readOverlay, refuseSetPathArguments, TOOL_SETTING_KEYS } from "@crystal-tools/manifest/internal";

/** Which of a server's tools a set offers, and how. All names here are the server's own. */
export interface Selection {
  readonly prefix: string;
  /** Absent, it stands for every tool. */
  readonly include: readonly NamePattern[] | undefined;
  readonly exclude: readonly NamePattern[];
  readonly overlays: ReadonlyMap<string, Overlay>;
}

export interface NamePattern {
  readonly written: string;
  readonly at: FieldPath;
}

export interface Overlay {
  readonly at: FieldPath;
  /** The whole name that a model sees. */
  readonly name: string | undefined;
  /** Absent when its `catalogs` is wrong, which leaves out this tool alone. */
  readonly settings: ToolSettings | undefined;
}

const KEYS = ["prefix", "include", "exclude", "tools", "pathArguments"] as const;
const OVERLAY_KEYS = ["name", "pathArguments", ...TOOL_SETTING_KEYS];

/** Gives nothing if an error refuses the set. */
export function readSelection(declaration: Declaration): Selection | undefined {
  const fields = new Fields(declaration, KEYS);
  refuseSetPathArguments(fields, "An MCP set");
  const patterns = (key: "include" | "exclude"): NamePattern[] | undefined =>
    fields.strings(key)?.map((written, index) => ({ written, at: fields.at(key, index) }));
  const selection = {
    prefix: fields.string("prefix") ?? "",
    include: patterns("include"),
    exclude: patterns("exclude") ?? [],
    overlays: readOverlays(fields),
  };
  return fields.failed ? undefined : selection;
}

export function isSelected({ include, exclude }: Selection, name: string): boolean {
  const isMatch = (pattern: NamePattern): boolean => matches(pattern, name);
  return (include?.some(isMatch) ?? true) && !exclude.some(isMatch);
}

/** `*` stands for any characters. */
export function matches({ written }: NamePattern, name: string): boolean {
  return matchesParts(name, written.split("*"));
}

function readOverlays(fields: Fields): Map<string, Overlay> {
  const overlays = new Map<string, Overlay>();
  for (const [name, values] of Object.entries(fields.object("tools") ?? {})) {
    const at = fields.at("tools", name);
    const overlay = fields.nested(at, values ?? undefined, OVERLAY_KEYS, { separate: true });
    if (overlay) overlays.set(name, { at, name: overlay.string("name"), settings: readOverlay(fields, overlay) });
  }
  return overlays;
}
