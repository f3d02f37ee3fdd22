import type { JsonValue, PlannedTool, Tool } from "@crystal-tools/contract/runner";
import { DEFINITION_KEYS, type Fields, readCatalogs, readDefinition, readToolName } from "@crystal-tools/manifest";
import { readOwnSettings, TOOL_SETTING_KEYS } from "@crystal-tools/manifest/internal";
import { Outline } from "@crystal-tools/schema";
import { hooksFor } from "../tool/hooks.ts";
import type { Base } from "./base.ts";
import { REQUEST_KEYS, readRequest } from "./request.ts";
import { adviseOnUnsent } from "./unsent.ts";

const KEYS = ["name", ...DEFINITION_KEYS, ...TOOL_SETTING_KEYS, ...REQUEST_KEYS];
const SET_ONLY_KEYS = ["enabled", "baseUrl", "applyDefaults"];

interface SetTool {
  readonly planned: PlannedTool;
  readonly tool: Tool;
  /** Such as `list_issues: GET /issues`. */
  readonly summary: string;
}

/** Reads the `tools` array. Whatever is wrong fails `root`. */
export function readTools(root: Fields, base: Base): SetTool[] {
  root.require("tools", "Add an array with an element for each request.");
  const entries = root.array("tools");
  if (entries?.length === 0) root.error(root.at("tools"), "wrong-value", "The array is empty. Add a tool.");
  const names = new Set<string>();
  const paths = readRootPaths(root);
  return (entries ?? []).flatMap((entry: JsonValue, index) => {
    const fields = root.nested(root.at("tools", index), entry, KEYS);
    return (fields && readTool(fields, base, names, paths)) ?? [];
  });
}

/** Ignoring them would leave the paths unfenced while the author thinks them fenced. */
function readRootPaths(root: Fields): readonly string[] {
  const paths = root.lenient().strings("pathArguments") ?? [];
  const message = "Applied to each tool that has such a property. Move it into those tools.";
  const at = root.at("pathArguments");
  if (paths.length > 0) root.report({ level: "warning", code: "misplaced-field", message, at });
  return paths;
}

function readTool(fields: Fields, base: Base, taken: Set<string>, rootPaths: readonly string[]): SetTool | undefined {
  const name = readToolName(fields, taken);
  fields.tool = name;
  const declared = readDefinition(fields);
  const settings = { ...readOwnSettings(fields), catalogs: readCatalogs(fields) };
  const setOnly = "Ignored in a tool. Move it to the root, where it applies to the whole set.";
  fields.adviseAgainst(SET_ONLY_KEYS, "set-only-key", setOnly);
  if (!name || !declared) return undefined;

  const { pathArguments: own, ...definition } = declared;
  const inherited = rootPaths.filter((name) => Outline.of(definition.schema).propertyNames().includes(name));
  const pathArguments = [...new Set([...own, ...inherited])];
  const http = readRequest(fields, definition.schema, pathArguments, base);
  if (fields.failed) return undefined;
  adviseOnUnsent(fields, definition.schema, http);
  const tool = {
    definition: { name, ...definition },
    at: fields.at(),
    pathArguments,
    exactIntegers: true,
    ...settings,
    ...hooksFor(http, { givesData: true }),
  };
  const planned = { name, description: declared.description, schema: declared.schema, pathArguments, ...settings };
  return { planned, tool, summary: `${name}: ${http.method} ${fields.string("path")}` };
}
