import type { AuthorApproval, Finding, Tool } from "@crystal-tools/contract/runner";
import type { Config } from "@crystal-tools/manifest";
import type { Validator } from "@crystal-tools/schema/validation";
import type { CatalogEntry, ContributedTool } from "../api/catalog.ts";
import type { LoadedSet } from "./loaded-set.ts";

/** A tool in a catalog. */
export interface LoadedTool {
  readonly entry: CatalogEntry;
  readonly tool: Tool;
  /** Where each of its calls starts. */
  readonly floor: Finding;
  /** Absent for a built-in. */
  readonly set?: LoadedSet;
  /** Compiled for its first call. */
  validator?: Validator;
  /** Its pre-classifier overran or was interrupted, and is not asked again before a reload. */
  isClassifierDisabled?: boolean;
}

const BOTH_CATALOGS = ["plan", "work"] as const;
const DEFAULT_TIMEOUT_SECONDS = 120;
const OPERATOR_FLOOR: Finding = { risk: "write", reason: "Every operator tool starts at write, in the workspace." };

export function toolsOfSet(set: LoadedSet, config: Config): LoadedTool[] {
  const { name, source, settings } = set.planned;
  if (!settings) return [];
  const followsAuthor = config.externalToolApproval[source === "project" ? "project" : "home"] === "author";

  return set.tools.map((tool) => {
    const declared = tool.approval ?? settings.approval;
    const effective: AuthorApproval = declared === "always" && !followsAuthor ? "inherit" : declared;
    const entry = entryOf(tool, {
      catalogs: tool.catalogs ?? settings.catalogs,
      source,
      set: source === "dynamic" ? null : name,
      runner: settings.runner,
      approval: { declared, effective },
      timeoutSeconds: settings.timeoutSeconds,
    });
    return { entry, tool, floor: OPERATOR_FLOOR, set };
  });
}

export function builtinTool(tool: ContributedTool): LoadedTool {
  const { approval = "inherit", risk = "write" } = tool;
  const entry = entryOf(tool, {
    catalogs: tool.catalogs ?? BOTH_CATALOGS,
    source: "builtin",
    set: null,
    runner: null,
    approval: { declared: approval, effective: approval },
    timeoutSeconds: tool.timeoutSeconds ?? DEFAULT_TIMEOUT_SECONDS,
  });
  return { entry, tool, floor: { risk, reason: `This built-in tool starts at ${risk}, in the workspace.` } };
}

function entryOf(
  tool: Tool,
  rest: Omit<CatalogEntry, "name" | "description" | "schema" | "classifier" | "variables">,
): CatalogEntry {
  const { name, description, schema } = tool.definition;
  return {
    name,
    description,
    schema,
    ...rest,
    classifier: tool.classify !== undefined,
    variables: tool.variables ?? [],
  };
}
