import type { Finding } from "@crystal-tools/contract/runner";
import { didYouMean } from "@crystal-tools/manifest";
import { type CallFacts, classify, decide, isOrdinary } from "@crystal-tools/policy";
import { messageOf, noteText } from "@crystal-tools/store";
import type { RuleVerdict } from "@crystal-tools/store/rules";
import type { CallRequest } from "../api/call.ts";
import type { CatalogEntry } from "../api/catalog.ts";
import type { LoadedTool } from "../catalog/loaded-tool.ts";
import { type CheckedArguments, checkArguments } from "./arguments.ts";
import type { Cancellation } from "./cancellation.ts";
import type { CallEnvironment } from "./environment.ts";
import { preClassify } from "./pre-classify.ts";
import { CANCELLED, type Decided, type Refused, refuse } from "./stages.ts";
import { Standing } from "./standing.ts";

const AUTHOR_ASKS: Finding = {
  requirePrompt: true,
  reason: 'The author declared "ask", so every call needs the operator.',
};
/** Stands in for the invalid arguments of a call that the rules deny whatever they are. */
export const NO_ARGUMENTS: CheckedArguments = { repaired: {}, arguments: {}, paths: [] };

/** All that is known of a call before it is decided. */
interface Examined extends CheckedArguments {
  readonly callId: string;
  readonly loaded: LoadedTool;
  readonly rules: RuleVerdict;
  readonly proposal?: Finding;
}

/** Finds, validates, classifies and decides. Of the tool's code, only its pre-classifier runs. */
export async function prepare(
  request: CallRequest & { readonly id: string },
  environment: CallEnvironment,
  cancellation: Cancellation,
): Promise<Decided | Refused> {
  const { toolbox, caller, catalog } = environment;
  const loaded = toolbox.tools.get(request.name);
  if (!loaded || !caller.has(loaded.entry)) return refuse("invalid", notFound(request.name, environment));
  if (!loaded.entry.catalogs.includes(catalog)) {
    return refuse("invalid", `"${request.name}" is not in the ${catalog} catalog.`);
  }
  try {
    const standing = new Standing(loaded, environment);
    const examined = await examine(request, loaded, standing, environment, cancellation);
    const call = "kind" in examined ? examined : await decideOn(examined, standing, environment);
    return cancellation.isCancelled ? CANCELLED : call;
  } catch (error) {
    if (!loaded.set) environment.services.warnOfThrow("tool-threw", `"${request.name}" threw.`, error);
    return refuse("failure", `"${request.name}" could not be prepared: ${messageOf(error)}`);
  }
}

async function examine(
  { id: callId, arguments: given }: CallRequest & { readonly id: string },
  loaded: LoadedTool,
  standing: Standing,
  environment: CallEnvironment,
  cancellation: Cancellation,
): Promise<Examined | Refused> {
  const { toolbox, caller } = environment;
  // The fence must know the protected paths as they are now.
  await toolbox.rules.refresh();
  const checked = await checkArguments(loaded, given, toolbox.fence);
  if ("invalid" in checked) {
    const rules = toolbox.rules.refusal(loaded.subject, caller.name);
    return rules ? { ...NO_ARGUMENTS, callId, loaded, rules } : refuse("invalid", checked.invalid);
  }

  const examined = { ...checked, callId, loaded, rules: await standing.judge(checked) };
  if (!loaded.tool.classify || examined.rules.decision === "deny") return examined;
  // A pre-classifier is the set's own code, and may be unconfined.
  const lapse = await standing.lapsedTrust();
  return (
    lapse ?? { ...examined, proposal: await preClassify(loaded, checked.repaired, callId, environment, cancellation) }
  );
}

async function decideOn(
  examined: Examined,
  standing: Standing,
  environment: CallEnvironment,
): Promise<Decided | Refused> {
  const { callId, loaded, arguments: args, paths, rules, proposal } = examined;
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
  const grant = decide(ungranted).scopes.includes("session") ? await standing.grantState() : undefined;
  const facts = { ...ungranted, granted: grant === "held" };
  const ruling = decide(facts);
  // Nobody is asked about a call that could not run. One that passes is checked as it starts.
  const lapse = ruling.scopes.length > 0 && (await standing.lapsedTrust());
  if (lapse) return lapse;

  const remarks = grant && grant !== "held" ? remarksOn(examined, grant, environment) : [];
  // A pre-classifier that raises nothing is a reason, but no warning.
  const warnings = findings.filter((finding) => finding !== proposal || !isOrdinary(classify([finding])));
  return {
    kind: "decided",
    callId,
    loaded,
    arguments: args,
    paths,
    declaredOutside: proposal?.authority === "outsideWorkspace",
    rules,
    facts,
    ruling,
    remarks,
    reasons: [
      ...[loaded.floor, ...findings].map(({ reason }) => reason),
      ...remarks,
      ...(ruling.decidedBy === "rule" ? rules.reasons : [ruling.reason]),
    ],
    request: {
      tool: entry.name,
      source: entry.source,
      set: entry.set ?? undefined,
      workspace: environment.toolbox.places.workspace,
      ...facts.classification,
      summary: summaryOf(entry),
      warnings: warnings.map(({ reason }) => reason),
      arguments: args,
      scopes: ruling.scopes,
      callId,
      caller: environment.caller.name,
      confinement: entry.confinement,
    },
  };
}

/** All that may raise the call from where its tool starts. */
function findingsFor(examined: Examined): Finding[] {
  const { loaded, paths, rules, proposal } = examined;
  const isChecked = examined.arguments !== NO_ARGUMENTS.arguments;
  return [
    ...(loaded.entry.approval.effective === "ask" ? [AUTHOR_ASKS] : []),
    ...(rules.decision === "ask" ? rules.reasons.map((reason) => ({ requirePrompt: true, reason })) : []),
    ...paths.flatMap(({ property, findings }) =>
      findings.map((one) => ({ ...one, reason: `${property}: ${one.reason}` })),
    ),
    ...((isChecked && loaded.tool.floor?.(examined.arguments)) || []),
    ...(proposal ? [proposal] : []),
  ];
}

function remarksOn({ loaded, rules }: Examined, grant: "lapsed" | "none", { services }: CallEnvironment): string[] {
  return [
    ...services.grants.notes.map(noteText),
    ...(grant === "lapsed" ? ["Its grant has lapsed, because the set's files have changed."] : []),
    ...(loaded.entry.approval.declared === "always"
      ? ['The source policy does not follow the author\'s "always".']
      : []),
    ...rules.remarks,
  ];
}

function summaryOf({ name, source, set, runner }: CatalogEntry): string {
  if (source === "builtin") return `Run the built-in tool "${name}".`;
  return `Run the ${runner} tool "${name}" from ${source === "dynamic" ? "tools.toml" : `the ${source} set "${set}"`}.`;
}

function notFound(name: string, { toolbox, caller }: CallEnvironment): string {
  const shown = String(name).slice(0, 80);
  const known = [...toolbox.tools.values()].flatMap(({ entry, subject }) =>
    caller.has(entry) && !toolbox.rules.hides(subject, caller.name) ? entry.name : [],
  );
  return `There is no tool named "${shown}".${didYouMean(shown, known)}`;
}
