import type { Declaration, FieldPath, ToolSettings } from "@crystal-tools/contract/runner";
import {
  Fields,
  RESULT_KEYS,
  readApproval,
  readCatalogs,
  readResultSettings,
  readTimeout,
} from "@crystal-tools/manifest";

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
const OVERLAY_KEYS = ["name", "pathArguments", "approval", "catalogs", "timeoutSeconds", ...RESULT_KEYS] as const;

/** Gives nothing if an error refuses the set. */
export function readSelection(declaration: Declaration): Selection | undefined {
  const fields = new Fields(declaration, KEYS);
  if (fields.has("pathArguments")) {
    // Ignoring it would leave the paths unfenced while the operator thinks them fenced.
    const fix = 'Move it to its tool: "tools": { "NAME": { "pathArguments": [...] } }.';
    fields.error(fields.at("pathArguments"), "misplaced-field", `An MCP set has none of its own. ${fix}`);
  }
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

/** `*` stands for any characters. Taking each piece at its first place is enough, so nothing backtracks. */
export function matches({ written }: NamePattern, name: string): boolean {
  const [first = "", ...middle] = written.split("*");
  const last = middle.pop();
  if (last === undefined) return name === written;
  let at = name.startsWith(first) ? first.length : -1;
  for (const piece of middle) {
    const found = at < 0 ? -1 : name.indexOf(piece, at);
    at = found < 0 ? -1 : found + piece.length;
  }
  return at >= 0 && name.slice(at).endsWith(last);
}

function readOverlays(fields: Fields): Map<string, Overlay> {
  const overlays = new Map<string, Overlay>();
  for (const [name, values] of Object.entries(fields.object("tools") ?? {})) {
    const at = fields.at("tools", name);
    const overlay = fields.nested(at, values ?? undefined, OVERLAY_KEYS, { separate: true });
    if (!overlay) continue;
    const settings = {
      pathArguments: overlay.strings("pathArguments"),
      approval: readApproval(overlay),
      timeoutSeconds: readTimeout(overlay.lenient()),
      ...readResultSettings(overlay),
    };
    const newName = overlay.string("name");
    fields.failed ||= overlay.failed;
    const catalogs = readCatalogs(overlay);
    overlays.set(name, { at, name: newName, settings: overlay.failed ? undefined : { ...settings, catalogs } });
  }
  return overlays;
}
