import type { Finding, JsonObject } from "@crystal-tools/contract/runner";
import { type CallFacts, classify, decide, isOrdinary } from "@crystal-tools/policy";
import { parseExact } from "@crystal-tools/schema";
import { noteText } from "@crystal-tools/store";
import type { RuleVerdict } from "@crystal-tools/store/rules";
import { type LoadedTool, ownerOf } from "../catalog/loaded-tool.ts";
import type { CheckedArguments } from "./arguments.ts";
import type { DiskView } from "./disk-view.ts";
import type { CallEnvironment } from "./environment.ts";
import { type Decided, type Refused, refuse } from "./stages.ts";

const AUTHOR_ASKS: Finding = {
  requirePrompt: true,
  reason: 'The author declared "ask", so every call needs the operator.',
};

/** All that is known of a call before it is decided. */
export interface Examined {
  readonly callId: string;
  readonly loaded: LoadedTool;
  /** Absent if they are invalid, and the rules deny the call whatever they are. */
  readonly checked: CheckedArguments | undefined;
  readonly rules: RuleVerdict;
  readonly proposal?: Finding;
}

/** Classifies a call and rules on it, and words the question for whoever must be asked. */
export async function decideOn(
  examined: Examined,
  disk: DiskView,
  environment: CallEnvironment,
): Promise<Decided | Refused> {
  const { callId, loaded, checked, rules, proposal } = examined;
  const { arguments: args = {}, paths = [] } = checked ?? {};
  const { entry } = loaded;
  const findings = findingsFor(examined);
  const ungranted: CallFacts = {
    mode: environment.mode,
    classification: classify([loaded.floor, ...findings]),
    builtin: entry.source === "builtin" ? entry.name : undefined,
    always: entry.approval.effective === "always",
    rule: rules.decision,
  };
  // Grants are looked up only where one would change the decision, which keeps the disk out of most calls.
  const grant = decide(ungranted).scopes.includes("session") ? await disk.grantState() : undefined;
  const facts = { ...ungranted, granted: grant === "held" };
  const ruling = decide(facts);
  // Nobody is asked about a call that could not run. One that passes is checked as it starts.
  const lapse = ruling.decision !== "pass" && (await disk.lapsedTrust());
  if (lapse) return refuse("denied", lapse);

  const remarks = grant && grant !== "held" ? remarksOn(examined, grant, environment) : [];
  // A pre-classifier that raises nothing is a reason, but no warning.
  const warnings = findings.filter((finding) => finding !== proposal || !isOrdinary(classify([finding])));
  let shown: JsonObject | undefined;
  return {
    kind: "decided",
    callId,
    loaded,
    environment,
    disk,
    arguments: args,
    paths,
    isValid: checked !== undefined,
    declaredOutside: proposal?.authority === "outsideWorkspace",
    rules,
    facts,
    ruling,
    remarks,
    reasons: [
      ...[loaded.floor, ...findings].map(({ reason }) => reason),
      ...remarks,
      ...rules.remarks,
      ...(ruling.decidedBy === "rule" ? rules.reasons : [ruling.reason]),
    ],
    request: {
      tool: entry.name,
      source: entry.source,
      set: entry.set ?? undefined,
      workspace: environment.snapshot.places.workspace,
      ...facts.classification,
      summary: loaded.set
        ? `Run the ${entry.runner} tool "${entry.name}" from ${ownerOf(entry)}.`
        : `Run the built-in tool "${entry.name}".`,
      warnings: [...warnings.map(({ reason }) => reason), ...rules.remarks],
      // A copy, so that whoever is shown the call cannot change what runs.
      get arguments() {
        return (shown ??= parseExact(JSON.stringify(args)) as JsonObject);
      },
      scopes: ruling.scopes,
      callId,
      caller: environment.caller.name,
      confinement: entry.confinement,
    },
  };
}

/** All that may raise the call from where its tool starts. */
function findingsFor({ loaded, checked, rules, proposal }: Examined): Finding[] {
  return [
    ...(loaded.entry.approval.effective === "ask" ? [AUTHOR_ASKS] : []),
    ...(rules.decision === "ask" ? rules.reasons.map((reason) => ({ requirePrompt: true, reason })) : []),
    ...(checked?.paths ?? []).flatMap(({ property, findings }) =>
      findings.map((one) => ({ ...one, reason: `${property}: ${one.reason}` })),
    ),
    ...((checked && loaded.tool.floor?.(checked.arguments)) ?? []),
    ...(proposal ? [proposal] : []),
  ];
}

function remarksOn({ loaded }: Examined, grant: "lapsed" | "none", { host }: CallEnvironment): string[] {
  return [
    ...host.grants.notes.map(noteText),
    ...(grant === "lapsed" ? ["Its grant has lapsed, because the set's files have changed."] : []),
    ...(loaded.entry.approval.declared === "always"
      ? ['The source policy does not follow the author\'s "always".']
      : []),
  ];
}
