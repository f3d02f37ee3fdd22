import type { FieldPath, Problem, ToolDefinition, ToolSettings } from "@crystal-tools/contract/runner";
import { isToolName, TOOL_NAME_RULE } from "@crystal-tools/manifest";
import { asObject, checkPropertyName, checkSchema, didYouMean, isJsonObject } from "@crystal-tools/schema";
import { type Definition, sorted } from "./lock/definition.ts";
import type { Lock } from "./lock/lock.ts";
import { isSelected, matches, type Selection } from "./selection.ts";

const RENAME = 'Give it a new "name" in its entry in "tools", or exclude it.';
const HINTS = ["destructiveHint", "idempotentHint", "openWorldHint"];

/** A pinned tool as a model is offered it. */
export interface Offered {
  readonly pinned: Definition;
  readonly definition: ToolDefinition;
  readonly settings: ToolSettings;
  readonly at: FieldPath | undefined;
}

/** The pinned tools that the set chooses and can use. A fault in one leaves out that one alone. */
export function offer(lock: Lock, selection: Selection): { tools: Offered[]; problems: Problem[] } {
  const tools = new Map<string, Offered>();
  const problems = unmatchedNames(lock, selection);
  for (const pinned of sorted(lock.tools)) {
    if (!isSelected(selection, pinned.name)) continue;
    const overlay = selection.overlays.get(pinned.name);
    const name = overlay?.name ?? `${selection.prefix}${pinned.name}`.replace(/[^\w-]/gu, "_");
    const { at, settings } = overlay ?? { at: undefined, settings: {} };
    if (!settings) continue;

    const twin = tools.get(name)?.pinned.name;
    const definition = twin ? `"${twin}" has the name "${name}" too. ${RENAME}` : definitionOf(pinned, name);
    const leftOut = (level: Problem["level"], why: string): number =>
      problems.push({ level, code: "tool-left-out", message: `"${pinned.name}" is left out. ${why}`, at, tool: name });
    if (typeof definition === "string") {
      leftOut("warning", definition);
      continue;
    }
    const [unfenced] =
      settings.pathArguments?.flatMap((path) => checkPropertyName(definition.schema, path) ?? []) ?? [];
    const isHinted = isJsonObject(pinned.annotations) && pinned.annotations.readOnlyHint === true;
    const readOnly = settings.readOnly ?? (isHinted || undefined);
    if (unfenced) leftOut("error", `pathArguments: ${unfenced}`);
    else tools.set(name, { pinned, definition, settings: { ...settings, readOnly }, at });
  }
  return { tools: [...tools.values()], problems };
}

/** Gives the definition, or why the tool cannot have one. */
function definitionOf(
  { description, inputSchema, outputSchema, execution, title, annotations }: Definition,
  name: string,
): ToolDefinition | string {
  if (!isToolName(name)) return `It would be named "${name}". ${TOOL_NAME_RULE} ${RENAME}`;
  if (isJsonObject(execution) && execution.taskSupport === "required") {
    return "It runs only as a task, which is not supported. Exclude it.";
  }
  // The newer protocol allows data of any type, and a tool of ours can describe only an object.
  const output = isJsonObject(outputSchema) && outputSchema.type !== "object" ? undefined : outputSchema;
  for (const [key, schema] of Object.entries({ inputSchema, ...(output !== undefined && { outputSchema: output }) })) {
    const [fault] = checkSchema(schema);
    if (fault) return `The server's ${[key, ...fault.at].join(".")} cannot be used: ${fault.message}`;
  }
  const said = asObject(annotations);
  const hints = HINTS.filter((key) => typeof said[key] === "boolean").map((key) => [key, said[key]]);
  return {
    name,
    title: [title, said.title].find((text) => typeof text === "string"),
    ...(hints.length > 0 && { hints: Object.fromEntries(hints) }),
    description: typeof description === "string" ? description : "",
    schema: inputSchema as ToolDefinition["schema"],
    ...(isJsonObject(output) && { outputSchema: output }),
  };
}

/** A slip in one of these names would leave a tool unfenced or offered, with nothing to show for it. */
function unmatchedNames({ tools }: Lock, { include = [], exclude, overlays }: Selection): Problem[] {
  const names = [...tools.keys()];
  const unmatched = [
    ...[...include, ...exclude].filter((pattern) => !names.some((name) => matches(pattern, name))),
    ...[...overlays].filter(([name]) => !tools.has(name)).map(([written, { at }]) => ({ written, at })),
  ];
  return unmatched.map(({ written, at }) => ({
    level: "warning",
    code: "unknown-tool",
    message: `No pinned tool is named "${written}".${didYouMean(written, names) || " Use the server's own name, with no prefix."}`,
    at,
  }));
}
