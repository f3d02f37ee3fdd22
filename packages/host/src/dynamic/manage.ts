import type { JsonObject, ToolOutput } from "@crystal-tools/contract/runner";
import { type Edited, MAX_TOML_BYTES } from "@crystal-tools/manifest";
import { errorsIn, type Grants, noteText, updateFile } from "@crystal-tools/store";
import type { ContributedTool } from "../api/catalog.ts";
import { RESERVED_NAMES } from "../catalog/compose.ts";
import type { Library } from "../catalog/library.ts";
import type { PlannedSet, PlanningContext } from "../discovery/planned-set.ts";
import { planToml } from "./load.ts";
import { changesTools, MANAGE_DEFINITION, normalizeManage, rateManage } from "./manage-definition.ts";

interface ManageContext {
  /** A function, because the library is built from a catalog that holds this tool. */
  readonly library: () => Library;
  readonly planning: PlanningContext;
  readonly grants: Grants;
}

const DONE: Readonly<Record<string, string>> = {
  add: "Added",
  remove: "Removed",
  enable: "Enabled",
  disable: "Disabled",
};

export function toolManage(context: ManageContext): ContributedTool {
  const stored = ({ name }: JsonObject): PlannedSet | undefined =>
    context.library().snapshot.dynamic?.sets.find(({ planned }) => planned.name === name)?.planned;
  return {
    role: "builtin",
    risk: "read",
    catalogs: ["work"],
    definition: MANAGE_DEFINITION,
    normalize: (args) => normalizeManage(args, stored(args)),
    check: (args) => (changesTools(args) && !args.name ? `name: is required for ${args.action as string}` : undefined),
    floor: (args) => rateManage(args, stored(args)),
    invoke(args) {
      if (changesTools(args)) return change(args, context);
      return args.action === "list" ? list(context.library()) : reload(context.library());
    },
  };
}

/** Never commands or headers, which may hold secrets. */
function list({ snapshot }: Library): ToolOutput {
  const lines = snapshot.dynamic?.sets.map((set) => {
    const { name, settings, description = "" } = set.planned;
    const state =
      snapshot.tools.get(name)?.set === set ? "enabled" : settings?.enabled === false ? "disabled" : "not loaded";
    return `${name} (${settings?.runner ?? "unreadable"}, ${state}): ${description}`;
  });
  return { text: lines?.join("\n") || "tools.toml defines no tools." };
}

async function reload(library: Library): Promise<ToolOutput> {
  await library.reload("all");
  const { tools, notes } = library.snapshot;
  // A message can quote its file, so the model gets only the place.
  const faults = errorsIn(notes).map((note) => noteText({ ...note, message: note.code }));
  const advice =
    faults.length > 0 ? ["Not everything loaded. For details, the operator can run: crystal-tools validate"] : [];
  return { text: [`Reloaded. Tools in the catalog: ${tools.size}.`, ...advice, ...faults].join("\n") };
}

async function change(args: JsonObject, context: ManageContext): Promise<ToolOutput> {
  const { action, name } = args as { action: string; name: string };
  const library = context.library();
  const file = library.snapshot.dynamic?.file;
  if (!file) throw new Error("Operator tools are turned off.");

  await updateFile(file, { maxBytes: MAX_TOML_BYTES }, async (content = Buffer.alloc(0)) => {
    const edited = await edit(content, args, file, context);
    if ("error" in edited) throw new Error(edited.error);
    // Before the write, so that no crash can leave a new tool with an old tool's grant.
    if (action === "add" || action === "remove") {
      await context.grants.revoke((grant) => grant.source === "dynamic" && grant.tool === name);
    }
    return edited.content;
  });
  await library.reload("changed");
  const isLeftOut = (action === "add" || action === "enable") && !library.snapshot.tools.has(name);
  const caveat = isLeftOut
    ? " It is not in the catalog: it has a fault, or the operator has turned that name off."
    : "";
  return { text: `${DONE[action]} "${name}".${caveat}` };
}

async function edit(
  content: Buffer,
  { action, ...fields }: JsonObject,
  file: string,
  context: ManageContext,
): Promise<Edited> {
  const { addTomlTool, removeTomlTool, setTomlToolEnabled } = await import("@crystal-tools/manifest/toml");
  const name = fields.name as string;
  if (action === "remove") return removeTomlTool(content, name);
  if (action !== "add") return setTomlToolEnabled(content, name, action === "enable");

  if (RESERVED_NAMES.has(name)) return { error: `"${name}" is reserved for a built-in tool. Choose another name.` };
  const holder = context.library().snapshot.tools.get(name)?.entry.source ?? "dynamic";
  if (holder !== "dynamic") return { error: `There is already a ${holder} tool named "${name}". Choose another name.` };

  const added = addTomlTool(content, fields);
  if ("error" in added) return added;
  const { sets, notes } = await planToml(added.content, file, context.planning, name);
  if (sets?.length === 1 && sets[0]?.plan) return added;
  const faults = [...notes.filter(({ tool }) => tool === undefined || tool === name), ...(sets?.[0]?.notes ?? [])];
  return { error: ["The tool would not load.", ...errorsIn(faults).map(({ message }) => message)].join(" ") };
}
