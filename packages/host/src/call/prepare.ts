import type { Finding, JsonObject } from "@crystal-tools/contract/runner";
import { didYouMean } from "@crystal-tools/manifest";
import { type CallFacts, classify, decide, isOrdinary, type Ruling } from "@crystal-tools/policy";
import { messageOf, noteText } from "@crystal-tools/store";
import type { CallRequest } from "../api/call.ts";
import type { CatalogEntry } from "../api/catalog.ts";
import type { LoadedTool } from "../catalog/loaded-tool.ts";
import { checkArguments, normalizeArguments } from "./check-arguments.ts";
import type { Flight } from "./flight.ts";
import { grantState } from "./granting.ts";
import { preClassify } from "./pre-classify.ts";
import { CANCELLED, type Refused, type Ruled, refuse, type Setting } from "./stages.ts";
import { lapsedTrust } from "./trusting.ts";

const AUTHOR_ASKS: Finding = {
  requirePrompt: true,
  reason: 'The author declared "ask", so every call needs the operator.',
};

/** Finds, validates, classifies and decides. Of the tool's code, only its pre-classifier runs. */
export async function prepare(request: CallRequest, setting: Setting, flight: Flight): Promise<Ruled | Refused> {
  const loaded = setting.snapshot.tools.get(request.name);
  if (!loaded?.entry.catalogs.includes(setting.catalog)) return refuse("invalid", notFound(request.name, setting));
  try {
    const call = await rule(loaded, request.arguments, setting, flight);
    return flight.isCancelled ? CANCELLED : call;
  } catch (error) {
    return refuse("failure", `"${request.name}" could not be prepared: ${messageOf(error)}`);
  }
}

async function rule(loaded: LoadedTool, given: unknown, setting: Setting, flight: Flight): Promise<Ruled | Refused> {
  const { tool, entry } = loaded;
  const { services, snapshot } = setting;

  const read = normalizeArguments(tool, given);
  if ("invalid" in read) return refuse("invalid", read.invalid);
  loaded.validator ??= new (await import("@crystal-tools/schema/validation")).Validator(entry.schema);
  const fenced = checkArguments(tool, read, loaded.validator, snapshot.fence);
  if ("invalid" in fenced) return refuse("invalid", fenced.invalid);

  // A pre-classifier is the set's own code, and may be unconfined.
  const beforeClassifying = tool.classify && (await lapsedTrust(loaded, setting));
  if (beforeClassifying) return beforeClassifying;

  const callId = services.nextCallId();
  const proposal =
    tool.classify && (await preClassify(loaded, JSON.parse(read.text) as JsonObject, callId, setting, flight));
  const findings = findingsFor(loaded, fenced, proposal);
  const classification = classify([loaded.floor, ...findings]);
  const { ruling, remarks } = await decideWithGrants(loaded, setting, {
    mode: setting.mode,
    classification,
    builtin: entry.source === "builtin" ? entry.name : undefined,
    always: entry.approval.effective === "always",
  });
  // Nobody is asked about a call that could not run. One that passes is checked as it starts.
  const beforeAsking = ruling.decision !== "pass" && (await lapsedTrust(loaded, setting));
  if (beforeAsking) return beforeAsking;

  // A pre-classifier that raises nothing is a reason, but no warning.
  const warnings = findings.filter((finding) => finding !== proposal || !isOrdinary(classify([finding])));
  return {
    kind: "ruled",
    callId,
    loaded,
    ...fenced,
    classification,
    declaredOutside: proposal?.authority === "outsideWorkspace",
    ruling,
    reasons: [loaded.floor.reason, ...findings.map(({ reason }) => reason), ...remarks, ruling.reason],
    request: {
      tool: entry.name,
      source: entry.source,
      set: entry.set ?? undefined,
      workspace: snapshot.places.workspace,
      ...classification,
      summary: summaryOf(entry),
      warnings: warnings.map(({ reason }) => reason),
      arguments: fenced.arguments,
      scopes: ruling.scopes,
    },
  };
}

/** Each rule that may raise the call from where its tool starts. */
function findingsFor(
  { tool, entry }: LoadedTool,
  fenced: Pick<Ruled, "arguments" | "paths">,
  proposal: Finding | undefined,
): Finding[] {
  return [
    ...(entry.approval.effective === "ask" ? [AUTHOR_ASKS] : []),
    ...fenced.paths.flatMap(({ property, findings }) =>
      findings.map((one) => ({ ...one, reason: `${property}: ${one.reason}` })),
    ),
    ...(tool.floor?.(fenced.arguments) ?? []),
    ...(proposal ? [proposal] : []),
  ];
}

/** Grants are looked up only where one would change the decision, which keeps the disk out of most calls. */
async function decideWithGrants(
  loaded: LoadedTool,
  { services: { grants }, snapshot }: Setting,
  facts: CallFacts,
): Promise<{ ruling: Ruling; remarks: string[] }> {
  const ruling = decide(facts);
  if (!ruling.scopes.includes("session")) return { ruling, remarks: [] };
  const state = await grantState(loaded, snapshot.places.workspace, grants);
  if (state === "held") return { ruling: decide({ ...facts, granted: true }), remarks: [] };

  const remarks = grants.notes.map(noteText);
  if (state === "lapsed") remarks.push("Its grant has lapsed, because the set's files have changed.");
  if (loaded.entry.approval.declared === "always") {
    remarks.push('The source policy does not follow the author\'s "always".');
  }
  return { ruling, remarks };
}

function summaryOf({ name, source, set, runner }: CatalogEntry): string {
  if (source === "builtin") return `Run the built-in tool "${name}".`;
  return `Run the ${runner} tool "${name}" from ${source === "dynamic" ? "tools.toml" : `the ${source} set "${set}"`}.`;
}

function notFound(name: string, { snapshot, catalog }: Setting): string {
  if (snapshot.tools.has(name)) return `"${name}" is not in the ${catalog} catalog.`;
  const shown = String(name).slice(0, 80);
  return `There is no tool named "${shown}".${didYouMean(shown, snapshot.tools.keys())}`;
}
