import type { AuthorApproval, Finding, Tool } from "@crystal-tools/contract/runner";
import type { Config } from "@crystal-tools/manifest";
import { DEFAULT_TIMEOUT_SECONDS } from "@crystal-tools/manifest/internal";
import type { RuleSubject } from "@crystal-tools/store/rules";
import type { CatalogEntry, ContributedTool } from "../api/catalog.ts";
import type { LoadedSet } from "./loaded-set.ts";

/** A tool in a catalog. */
export interface LoadedTool {
  readonly entry: CatalogEntry;
  readonly tool: Tool;
  /** Where each of its calls starts. */
  readonly floor: Finding;
  readonly subject: RuleSubject;
  /** Absent for a built-in. */
  readonly set?: LoadedSet;
}

const BOTH_CATALOGS = ["plan", "work"] as const;
const OPERATOR_FLOOR: Finding = { risk: "write", reason: "Every operator tool starts at write, in the workspace." };

export function toolsOfSet(set: LoadedSet, config: Config): LoadedTool[] {
  const { name, source, origin, settings, plan } = set.planned;
  if (!settings) return [];
  const followsAuthor = origin.approvalPolicy && config.externalToolApproval[origin.approvalPolicy] === "author";

  const onHost = (variable: string): string =>
    set.planned.secrets.find(({ name }) => name === variable)?.from ?? variable;

  return set.tools.map((tool) => {
    const declared = tool.approval ?? settings.approval;
    const effective: AuthorApproval = declared === "always" && !followsAuthor ? "inherit" : declared;
    const entry = entryOf(tool, {
      catalogs: tool.catalogs ?? settings.catalogs,
      source,
      set: origin.format === "tools.toml" ? null : name,
      runner: settings.runner,
      approval: { declared, effective },
      timeoutSeconds: tool.timeoutSeconds ?? settings.timeoutSeconds,
      variables: [
        ...new Set(
          [...(tool.variables ?? []), ...(settings.secrets ?? []), ...(plan?.permissions?.env ?? [])].map(onHost),
        ),
      ],
      readOnly: tool.readOnly ?? settings.readOnly ?? false,
      confinement: plan?.confinement ?? "none",
      ...(set.instructions && { instructions: set.instructions }),
    });
    // A long-lived process can be held only to its set's word.
    const readOnly = plan?.longLived && plan.confinement === "sandbox" ? (settings.readOnly ?? false) : entry.readOnly;
    return { entry, tool, floor: OPERATOR_FLOOR, subject: subjectOf(tool, { ...entry, readOnly }), set };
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
    variables: tool.variables ?? [],
    readOnly: tool.readOnly ?? false,
    confinement: "none",
  });
  const floor = { risk, reason: `This built-in tool starts at ${risk}, in the workspace.` };
  return { entry, tool, floor, subject: subjectOf(tool, entry) };
}

/** Whose tool it is, in words. */
export function ownerOf({ source, set }: CatalogEntry): string {
  if (source === "builtin") return "the agent";
  return set === null ? "tools.toml" : `the ${source} set "${set}"`;
}

function entryOf(tool: Tool, rest: Omit<CatalogEntry, keyof Tool["definition"] | "classifier">): CatalogEntry {
  const { name, description, schema, outputSchema, title, hints } = tool.definition;
  return {
    name,
    description,
    schema,
    ...(outputSchema && { outputSchema }),
    ...(title && { title }),
    ...(hints && { hints }),
    ...rest,
    classifier: tool.classify !== undefined,
  };
}

function subjectOf(
  tool: Tool,
  { name, set, schema, readOnly = false, confinement = "none" }: CatalogEntry,
): RuleSubject {
  const { pathArguments, fillsDefaults, switches } = tool;
  return { name, set, schema, readOnly, confined: confinement !== "none", pathArguments, fillsDefaults, switches };
}
