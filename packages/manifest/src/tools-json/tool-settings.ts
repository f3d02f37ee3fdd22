import type { Declaration, FieldPath, ToolSettings } from "@crystal-tools/contract/runner";
import { Fields } from "../fields.ts";
import { readApproval, readCatalogs, readResultSettings, readTimeout, TOOL_SETTING_KEYS } from "./settings.ts";
import { type ToolEntry, toolEntries } from "./tool-entries.ts";

/**
 * What a manifest's `tools` says of each of these tools, whatever its runner. A tool's element is the one that its `at`
 * names, or else the one with its name. A key that is not there is absent.
 */
export function readToolSettings(
  declaration: Declaration,
  tools: readonly { readonly name: string; readonly at?: FieldPath }[],
): ToolSettings[] {
  const entries = toolEntries(declaration.fields);
  const byPlace = new Map(entries.map((entry) => [entry.at.join("/"), entry]));
  const placed = tools.map(({ at }) => at && byPlace.get(at.slice(0, 2).join("/")));
  const taken = new Set(placed);
  const byName = new Map(entries.flatMap((entry) => (taken.has(entry) ? [] : [[entry.name, entry]])));
  return tools.map(({ name }, index) => {
    const entry = placed[index] ?? byName.get(name);
    return entry ? settingsIn(declaration, entry, name) : {};
  });
}

function settingsIn(declaration: Declaration, { values, at }: ToolEntry, tool: string): ToolSettings {
  const keys = new Fields(declaration, TOOL_SETTING_KEYS, { values, at, tool });
  // The runner may give one of these keys a meaning of its own, so a wrong value does not refuse the set.
  const [protections, others] = [keys.lenient(), keys.lenient()];
  const settings = {
    approval: readApproval(protections),
    catalogs: readCatalogs(protections),
    timeoutSeconds: readTimeout(others),
    ...readResultSettings(protections),
  };
  const given = Object.fromEntries(Object.entries(settings).filter(([, value]) => value !== undefined));
  if (!protections.failed) return given;
  const message = "Every call of this tool asks until its settings are mended.";
  keys.report({ level: "warning", code: "wrong-value", message, at });
  return { ...given, approval: "ask" };
}
