import type { Declaration, FieldPath, NetworkRule, Permissions, ToolSettings } from "@crystal-tools/contract/runner";
import { Fields, quietFields } from "../fields.ts";
import { CONFINEMENT_KEYS, readConfinement } from "./confinement.ts";
import { secretsIn } from "./secrets.ts";
import { readOverlay, refuseSetPathArguments, TOOL_SETTING_KEYS } from "./settings.ts";

export type { NetworkRule };

/** @internal */
export interface ModuleSet {
  /** As written, and by its text inside the set directory. */
  readonly entry: string;
  /** The only exports to look at. */
  readonly types: readonly string[] | undefined;
  readonly overlays: readonly Overlay[];
  readonly isolation: "isolate" | "process";
  /** Whether the author asks that a process be sandboxed. */
  readonly sandbox?: boolean;
  /** Which of a library's builds an isolate prefers. By default, the browser's. */
  readonly builds?: "browser" | "node";
  /** Absent if the set asks for nothing. */
  readonly permissions?: Permissions;
  /** The hosts and the variables that `permissions` lists by name. */
  readonly network: readonly NetworkRule[];
  readonly env: readonly string[];
  /** Settings of any set, which the code's context must also know. */
  readonly secrets?: readonly string[];
  readonly readOnly?: boolean;
  readonly memoryMb: number;
  /** Where the fields are, as they were spelt, for faults that show only once the code is read. */
  readonly at: { readonly entry: FieldPath; readonly types: FieldPath };
}

/** @internal */
export interface Overlay {
  readonly name: string;
  readonly at: FieldPath;
  /** Absent when its `catalogs` is wrong, which leaves out this tool alone. */
  readonly settings: ToolSettings | undefined;
}

const KEYS = ["entry", "types", "tools", "isolation", "builds", "memoryMb", "output", "pathArguments"] as const;
const OVERLAY_KEYS = ["pathArguments", "output", ...TOOL_SETTING_KEYS];
const MEMORY_MB = { least: 8, most: 65_536, usual: 128 };

/** Reads the fields of `"runner": "module"`. Gives nothing if an error refuses the set. @internal */
export function readModuleSet(declaration: Declaration): ModuleSet | undefined {
  const fields = new Fields(declaration, [...KEYS, ...CONFINEMENT_KEYS]);
  refuseOutput(fields);
  refuseSetPathArguments(fields, "A module set");
  const { sandbox, permissions } = readConfinement(fields);
  const set = {
    entry: readEntry(fields) ?? "",
    types: fields.strings("types"),
    overlays: readOverlays(fields),
    isolation: fields.choice("isolation", ["isolate", "process"]) ?? "isolate",
    sandbox,
    builds: fields.lenient().choice("builds", ["browser", "node"]),
    permissions,
    network: permissions?.network === "*" ? [] : (permissions?.network ?? []),
    env: permissions?.env ?? [],
    secrets: secretsIn(declaration.fields)?.map(({ name }) => name),
    readOnly: quietFields(declaration.fields, ["readOnly"]).boolean("readOnly"),
    memoryMb: fields.integer("memoryMb", MEMORY_MB.least, MEMORY_MB.most) ?? MEMORY_MB.usual,
    at: { entry: fields.at("entry"), types: fields.at("types") },
  };
  return fields.failed ? undefined : set;
}

function refuseOutput(fields: Fields): void {
  if (!fields.has("output")) return;
  const fix = "Remove it, and return images from invokeMultimodal.";
  fields.error(fields.at("output"), "misplaced-field", `This field is for exec sets. ${fix}`);
}

function readEntry(fields: Fields): string | undefined {
  fields.require("entry", 'Name the file that exports the tools, such as "index.ts".');
  const entry = fields.string("entry");
  if (entry === undefined) return undefined;
  const wrong = (fault: string): undefined => fields.error(fields.at("entry"), "wrong-value", `"${entry}" ${fault}`);
  if (!/^[^\0]*\.(ts|mts|js|mjs|cjs)$/.test(entry)) return wrong("is not a .ts, .mts, .js, .mjs or .cjs file.");
  return staysInside(entry) ? entry : wrong("is not a relative path inside the set directory. Move the file there.");
}

function staysInside(path: string): boolean {
  if (/^([a-z]:)?[\\/]/i.test(path)) return false;
  let depth = 0;
  return path.split(/[\\/]/).every((part) => {
    if (part !== "." && part !== "") depth += part === ".." ? -1 : 1;
    return depth >= 0;
  });
}

function readOverlays(fields: Fields): Overlay[] {
  return Object.entries(fields.object("tools") ?? {}).flatMap(([name, values]) => {
    const at = fields.at("tools", name);
    const overlay = fields.nested(at, values, OVERLAY_KEYS, { tool: name, separate: true });
    if (!overlay) return [];
    refuseOutput(overlay);
    return { name, at, settings: readOverlay(fields, overlay) };
  });
}
