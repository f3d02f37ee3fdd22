import type { JsonObject, Problem, Tool, ToolDefinition } from "@crystal-tools/contract/runner";
import { didYouMean, isJsonObject } from "@crystal-tools/manifest";
import type { SetContext } from "./context/set-context.ts";
import type { ExportedTool, Exports } from "./protocol.ts";
import type { LocatedSet } from "./set.ts";

/** Joins what the module exports to the manifest's overlays. Reports why, and gives nothing, if the set is refused. */
export function toolsOf(set: LocatedSet, exports: Exports, context: SetContext): Tool[] | undefined {
  const problems = [...missingTypes(set, exports), ...faultsOfTools(set, exports.tools)];
  if (problems.length === 0) problems.push(...strayOverlays(set, exports.tools));
  for (const problem of problems) set.source.report({ level: "error", ...problem });
  if (problems.length > 0) return undefined;

  const overlays = new Map(set.manifest.overlays.map((overlay) => [overlay.name, overlay]));
  return exports.tools.flatMap((exported): Tool | [] => {
    const { name, description, schema, outputSchema } = exported as ExportedTool & ToolDefinition;
    const overlay = overlays.get(name);
    if (overlay && !overlay.settings) return [];
    const message = schemaFaultOf(exported);
    if (message) {
      set.source.report({ level: "error", code: "bad-schema", message, tool: name, location: { file: set.entry } });
      return [];
    }
    const readOnly =
      overlay?.settings?.readOnly ?? (typeof exported.readOnly === "boolean" ? exported.readOnly : undefined);
    const isHeldReadOnly = readOnly ?? set.manifest.readOnly ?? false;
    return {
      ...overlay?.settings,
      definition: { name, description, schema, ...(outputSchema !== undefined && { outputSchema }) },
      at: overlay?.at ?? set.manifest.at.entry,
      readOnly,
      fillsDefaults: exported.fillsDefaults,
      needsImages: !exported.invoke,
      variables: set.manifest.env,
      classify: exported.classify ? (args: JsonObject, call) => context.classify(name, args, call) : undefined,
      invoke: (args, call) => context.invoke(name, isHeldReadOnly, args, call),
    };
  });
}

/** A schema that cannot be used costs only its own tool. */
function schemaFaultOf({ name, schema, outputSchema = {}, schemaFault }: ExportedTool): string | undefined {
  if (typeof schemaFault === "string") return schemaFault;
  const key = isJsonObject(schema) ? (isJsonObject(outputSchema) ? undefined : "outputSchema") : "schema";
  return key && `The ${key} of "${name as string}" must be a JSON Schema, such as { type: "object" }.`;
}

type Fault = Omit<Problem, "level">;

function* missingTypes({ manifest }: LocatedSet, { names, tools }: Exports): Generator<Fault> {
  for (const [index, name] of (manifest.types ?? []).entries()) {
    if (tools.some(({ exportedAs }) => exportedAs.includes(name))) continue;
    const message = names.includes(name)
      ? `The export "${name}" is not a tool. Make it with defineTool, or take it off this list.`
      : `${manifest.entry} does not export "${name}". Export it, or take it off this list.${didYouMean(name, names)}`;
    yield { code: "missing-export", message, at: [...manifest.at.types, index] };
  }
}

function* faultsOfTools({ manifest, entry }: LocatedSet, tools: readonly ExportedTool[]): Generator<Fault> {
  const location = { file: entry };
  if (tools.length === 0 && !manifest.types?.length) {
    yield manifest.types
      ? { code: "no-tools", message: "An empty list allows no tool. Leave the field out.", at: manifest.at.types }
      : { code: "no-tools", message: "The module exports no tool. Export one made with defineTool.", location };
  }
  const seen = new Set<unknown>();
  for (const tool of tools) {
    const name = typeof tool.name === "string" ? tool.name : undefined;
    const lacking = lackingMember(tool);
    if (lacking) {
      const message = `The tool ${name ? `"${name}"` : `exported as "${tool.exportedAs[0]}"`} needs ${lacking}.`;
      yield { code: "bad-tool", message, tool: name, location };
    } else if (seen.has(name)) {
      yield { code: "duplicate-tool", message: `Two tools are named "${name}". Rename one.`, tool: name, location };
    }
    seen.add(name);
  }
}

function lackingMember(tool: ExportedTool): string | undefined {
  if (typeof tool.name !== "string") return "a name, as a string";
  if (typeof tool.description !== "string" || !tool.description.trim()) return "a description that says what it does";
  return tool.invoke || tool.invokeMultimodal ? undefined : "an invoke or invokeMultimodal function";
}

function* strayOverlays({ manifest }: LocatedSet, tools: readonly ExportedTool[]): Generator<Fault> {
  const names = new Set(tools.map(({ name }) => name as string));
  for (const { name, at } of manifest.overlays) {
    if (names.has(name)) continue;
    const message = `No tool is named "${name}". The key is a tool's name, not its export's.`;
    yield { code: "unknown-tool", message: message + didYouMean(name, [...names]), at };
  }
}
