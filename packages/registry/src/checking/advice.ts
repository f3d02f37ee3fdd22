import type { FieldPath, Problem, Tool } from "@crystal-tools/contract/runner";
import { CONFINEMENT_KEYS, Fields, isJsonObject } from "@crystal-tools/manifest";
import { likelyPathArguments } from "@crystal-tools/manifest/internal";
import { schemaLosses } from "@crystal-tools/schema/providers";
import type { PlannedSet } from "@crystal-tools/sets/internal";

/** Clients put a prefix before a tool's name, and providers stop at 64 characters. */
const LONGEST_SAFE_NAME = 44;

/** Keys of a manifest that promise a protection which its set does not get. */
export function emptyPromises({ name, file, plan, sandbox, manifest: { fields } }: PlannedSet): Problem[] {
  if (!plan || !fields) return [];
  const written = new Fields({ name, file, fields, report() {} }, [...CONFINEMENT_KEYS, "rules"]);
  const { confinement } = plan;
  const problems: Problem[] = [];
  const advise = (key: (typeof CONFINEMENT_KEYS)[number] | "rules", message: string): void => {
    if (written.raw(key)) problems.push({ level: "advice", code: "no-protection", message, at: written.at(key) });
  };
  advise("rules", "Rules in a manifest are never read. Move them to rules.json.");
  if (confinement === "none") advise("sandbox", "This kind of tool starts no program to sandbox. Remove it.");
  if ((confinement ?? "none") === "none" && !sandbox && !written.raw("sandbox")) {
    const fix = 'Remove them or, if the tool starts a program, add "sandbox": true.';
    advise("permissions", `Nothing holds the tool to these. ${fix}`);
  }
  for (const key of !sandbox || confinement === "isolate" ? (["keepHome", "limits"] as const) : []) {
    advise(key, 'This applies only to a program with "sandbox": true.');
  }
  return problems;
}

/** What an author would want to know of a tool that loads. */
export function adviceOn(tool: Tool, set: PlannedSet): Problem[] {
  const { name, schema } = tool.definition;
  const advise = (code: string, message: string, at: FieldPath | undefined): Problem => ({
    level: "advice",
    code,
    message: `"${name}": ${message}`,
    at,
    tool: name,
  });
  const tooLong = `The name has ${name.length} characters. Clients add a prefix and providers stop at 64, so keep it to ${LONGEST_SAFE_NAME}.`;
  const unfenced = likelyPathArguments(schema).filter((property) => !tool.pathArguments?.includes(property));
  const fence = set.origin.format === "tools.toml" ? "Give it path = true" : 'Add it to "pathArguments"';
  return [
    ...schemaLosses(schema).map((loss) => advise("provider-loss", loss, schemaAt(tool, set))),
    ...(name.length > LONGEST_SAFE_NAME ? [advise("long-name", tooLong, [...(tool.at ?? []), "name"])] : []),
    ...unfenced.map((property) =>
      advise(
        "unfenced-path",
        `"${property}" looks like a path, but is not fenced. ${fence} if it is one.`,
        propertyAt(tool, set, property),
      ),
    ),
  ];
}

/** Only a manifest that gave the schema has a line for it. Code and `tools.toml` parameters give the others. */
export function schemaAt({ definition, at = [] }: Tool, set: PlannedSet, ...below: FieldPath): FieldPath {
  const isWritten =
    set.origin.format === "tools.json" && set.plan?.tools.some(({ schema }) => schema === definition.schema);
  return isWritten ? [...at, "schema", ...below] : at;
}

function propertyAt(tool: Tool, set: PlannedSet, property: string): FieldPath {
  const params = set.origin.format === "tools.toml" && set.manifest.fields?.params;
  if (!Array.isArray(params)) return schemaAt(tool, set, "properties", property);
  return ["params", params.findIndex((parameter) => isJsonObject(parameter) && parameter.name === property), "name"];
}
