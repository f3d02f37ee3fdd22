import type { Finding, JsonObject, Note, Tool, ToolOutput } from "@crystal-tools/contract/runner";
import { messageOf } from "@crystal-tools/files";
import { type Edited, MAX_TOML_BYTES } from "@crystal-tools/manifest";
import type { PlannedSet, PlanningContext } from "@crystal-tools/sets/internal";
import { planToml, RESERVED_NAMES, type ToolsToml } from "@crystal-tools/sets/internal";
import { errorsIn, noteText, type ToolSource, updateFile } from "@crystal-tools/store";
import type { Rules } from "@crystal-tools/store/rules";
import { changesTools, MANAGE_DEFINITION, normalizeManage, rateManage } from "./definition.ts";

/** What `tool_manage` needs of the host that offers it. @internal */
export interface ManagedHost {
  /** As of the last load. */
  current(): {
    readonly installation: PlanningContext;
    readonly toolsToml: ToolsToml | undefined;
    readonly tools: ReadonlyMap<string, { readonly entry: { readonly source: ToolSource } }>;
    readonly notes: readonly Note[];
    readonly rules: Pick<Rules, "warningsForNew">;
  };
  reload(reopen: "all" | "changed"): Promise<void>;
  /** Ends every grant of the `tools.toml` tool with this name. */
  revokeGrants(tool: string): Promise<void>;
}

const DONE: Readonly<Record<string, string>> = {
  add: "Added",
  remove: "Removed",
  enable: "Enabled",
  disable: "Disabled",
};

/** @internal */
export function toolManage(host: ManagedHost): Tool {
  const stored = ({ name }: JsonObject): PlannedSet | undefined =>
    host.current().toolsToml?.sets.find((set) => set.name === name);
  return {
    catalogs: ["work"],
    definition: MANAGE_DEFINITION,
    normalize: (args) => normalizeManage(args, stored(args)),
    check: (args) => (changesTools(args) && !args.name ? `name: is required for ${args.action as string}` : undefined),
    floor: (args) => [...rateManage(args, stored(args)), ...coveringRules(args, host)],
    invoke(args) {
      if (changesTools(args)) return change(args, host).catch(failure);
      return args.action === "list" ? list(host) : reload(host).catch(failure);
    },
  };
}

/** The operator should know if the tool that they are asked to add would then run unasked. */
function coveringRules({ action, name, params }: JsonObject, host: ManagedHost): Finding[] {
  if (action !== "add") return [];
  const parameters = (params ?? []) as readonly { name: string; path?: boolean }[];
  const warnings = host.current().rules.warningsForNew({
    name: name as string,
    set: null,
    readOnly: false,
    confined: host.current().installation.sandboxRequired,
    schema: { type: "object", properties: Object.fromEntries(parameters.map((parameter) => [parameter.name, {}])) },
    pathArguments: parameters.flatMap((parameter) => (parameter.path ? parameter.name : [])),
  });
  return warnings.map((reason) => ({ reason }));
}

function failure(error: unknown): ToolOutput {
  return { text: messageOf(error), failed: true };
}

/** Never commands or headers, which may hold secrets. */
function list(host: ManagedHost): ToolOutput {
  const { toolsToml, tools } = host.current();
  const lines = toolsToml?.sets.map(({ name, settings, plan, manifest: { description = "" } }) => {
    const isLoaded = plan && tools.get(name)?.entry.source === "dynamic";
    const state = isLoaded ? "enabled" : settings?.enabled === false ? "disabled" : "not loaded";
    return `${name} (${settings?.runner ?? "unreadable"}, ${state}): ${description}`;
  });
  return { text: lines?.join("\n") || "tools.toml defines no tools." };
}

async function reload(host: ManagedHost): Promise<ToolOutput> {
  await host.reload("all");
  const { tools, notes } = host.current();
  // A message can quote its file, so the model gets only the place.
  const faults = errorsIn(notes).map((note) => noteText({ ...note, message: note.code }));
  const advice =
    faults.length > 0 ? ["Not everything loaded. For details, the operator can run: crystal-tools validate"] : [];
  return { text: [`Reloaded. Tools in the catalog: ${tools.size}.`, ...advice, ...faults].join("\n") };
}

async function change(args: JsonObject, host: ManagedHost): Promise<ToolOutput> {
  const { action, name } = args as { action: string; name: string };
  const file = host.current().toolsToml?.file;
  if (!file) throw new Error("Operator tools are turned off.");

  await updateFile(file, { maxBytes: MAX_TOML_BYTES }, async (content = Buffer.alloc(0)) => {
    const edited = await edit(content, args, file, host);
    if ("error" in edited) throw new Error(edited.error);
    // Before the write, so that no crash can leave a new tool with an old tool's grant.
    if (action === "add" || action === "remove") await host.revokeGrants(name);
    return edited.content;
  });
  await host.reload("changed");
  const isLeftOut = (action === "add" || action === "enable") && !host.current().tools.has(name);
  const caveat = isLeftOut
    ? " It is not in the catalog: it has a fault, or the operator has turned that name off."
    : "";
  return { text: `${DONE[action]} "${name}".${caveat}` };
}

async function edit(
  content: Buffer,
  { action, ...fields }: JsonObject,
  file: string,
  host: ManagedHost,
): Promise<Edited> {
  const { addTomlTool, removeTomlTool, setTomlToolEnabled } = await import("@crystal-tools/manifest/toml");
  const name = fields.name as string;
  if (action === "remove") return removeTomlTool(content, name);
  if (action !== "add") return setTomlToolEnabled(content, name, action === "enable");

  if (RESERVED_NAMES.has(name)) return { error: `"${name}" is reserved for a built-in tool. Choose another name.` };
  const holder = host.current().tools.get(name)?.entry.source ?? "dynamic";
  if (holder !== "dynamic") return { error: `There is already a ${holder} tool named "${name}". Choose another name.` };

  const added = addTomlTool(content, fields);
  if ("error" in added) return added;
  const { sets, notes } = await planToml(added.content, file, host.current().installation, name);
  if (sets?.length === 1 && sets[0]?.plan) return added;
  const faults = [...notes.filter(({ tool }) => tool === undefined || tool === name), ...(sets?.[0]?.notes ?? [])];
  return { error: ["The tool would not load.", ...errorsIn(faults).map(({ message }) => message)].join(" ") };
}
