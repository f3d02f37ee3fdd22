import type { AuthorApproval, Catalog, DeclaredSecret, ToolSettings } from "@crystal-tools/contract/runner";
import type { Fields } from "../fields.ts";
import { MAX_TIMEOUT_SECONDS, OUTPUT_CHARACTERS } from "../limits.ts";

/** What every set declares, whatever its runner, with the defaults filled in. */
export interface SetSettings {
  /** In lower case. */
  readonly runner: string;
  readonly enabled: boolean;
  readonly approval: AuthorApproval;
  readonly catalogs: readonly Catalog[];
  readonly timeoutSeconds: number | "unlimited";
  /** The names under which this set's tools get its secrets. */
  readonly secrets?: readonly string[];
  /** The same secrets in full, in a `tools.json`. */
  readonly declaredSecrets?: readonly DeclaredSecret[];
  /** For each tool that does not say so itself, as is `maxOutput`. */
  readonly readOnly?: boolean;
  readonly maxOutput?: number;
  /** An absent property gets its schema's `default`. */
  readonly applyDefaults?: boolean;
}

export const DEFAULT_TIMEOUT_SECONDS = 120;

/** @internal */
export const RESULT_KEYS = ["readOnly", "maxOutput"] as const;

/** What a tool may set for itself, in place of its set's. */
export const TOOL_SETTING_KEYS: readonly string[] = ["approval", "catalogs", "timeoutSeconds", ...RESULT_KEYS];

export const CATALOGS: readonly Catalog[] = ["plan", "work"];

/** Reads `TOOL_SETTING_KEYS`, but for `catalogs`: whether a fault there costs the set or one tool depends on the runner. */
export function readOwnSettings(tool: Fields): ToolSettings {
  return { approval: readApproval(tool), timeoutSeconds: readTimeout(tool.lenient()), ...readResultSettings(tool) };
}

/**
 * Reads the settings that a set lays over a tool which is defined elsewhere. A fault fails `set`, except in `catalogs`,
 * which gives nothing and so leaves out this tool alone. `overlay` must be `separate`.
 */
export function readOverlay(set: Fields, overlay: Fields): ToolSettings | undefined {
  const settings = { pathArguments: overlay.strings("pathArguments"), ...readOwnSettings(overlay) };
  set.failed ||= overlay.failed;
  const catalogs = readCatalogs(overlay);
  return overlay.failed ? undefined : { ...settings, catalogs };
}

/** Ignoring them would leave the paths unfenced while the author thinks them fenced. */
export function refuseSetPathArguments(set: Fields, subject: string): void {
  if (!set.has("pathArguments")) return;
  const fix = 'Move it to its tool: "tools": { "NAME": { "pathArguments": [...] } }.';
  set.error(set.at("pathArguments"), "misplaced-field", `${subject} has none of its own. ${fix}`);
}

/** @internal */
export function readApproval(fields: Fields): AuthorApproval | undefined {
  return fields.choice("approval", ["inherit", "always", "ask"]);
}

/** Gives `undefined` when the key is absent, and also when it is wrong, which fails `fields`. @internal */
export function readCatalogs(fields: Fields): readonly Catalog[] | undefined {
  const written = fields.array("catalogs");
  if (written === undefined) return undefined;
  if (written.length === 0) {
    return fields.error(fields.at("catalogs"), "wrong-value", 'Name "plan", "work" or both, or leave the field out.');
  }
  const chosen = written.map((item, index) => fields.choose(fields.at("catalogs", index), item, CATALOGS));
  return chosen.includes(undefined) ? undefined : CATALOGS.filter((catalog) => chosen.includes(catalog));
}

/** @internal */
export function readTimeout(fields: Fields): number | "unlimited" | undefined {
  const value = fields.raw("timeoutSeconds");
  if (typeof value !== "string") return fields.integer("timeoutSeconds", 1, MAX_TIMEOUT_SECONDS);
  if (value.toLowerCase() === "unlimited") return "unlimited";
  return fields.wrongType(fields.at("timeoutSeconds"), 'a number without quotes, or "unlimited"', value);
}

/**
 * Reads `RESULT_KEYS`, or the same two keys as another format spells them. Only a wrong `readOnly` fails `fields`.
 * @internal
 */
export function readResultSettings(
  fields: Fields,
  [readOnly, maxOutput]: readonly [string, string] = RESULT_KEYS,
): Pick<ToolSettings, "readOnly" | "maxOutput"> {
  return { readOnly: fields.boolean(readOnly), maxOutput: readMaxOutput(fields.lenient(), maxOutput) };
}

function readMaxOutput(fields: Fields, key: string): number | undefined {
  const { least, most } = OUTPUT_CHARACTERS;
  const isCount = (value: unknown): value is number => Number.isInteger(value) && (value as number) > 0;
  const written = fields.matching(key, `a number of characters from ${least} to ${most}`, isCount);
  if (written === undefined) return undefined;
  const limit = Math.min(Math.max(written, least), most);
  if (limit !== written) {
    const message = `Read as ${limit}. Write a number of characters from ${least} to ${most}.`;
    fields.report({ level: "warning", code: "wrong-value", message, at: fields.at(key) });
  }
  return limit;
}
