import { messageOf } from "@crystal-tools/files";
import type { LoadedTool } from "../catalog/loaded-tool.ts";
import { hasOtherConfinement } from "../catalog/snapshot.ts";
import { checkArguments } from "./arguments.ts";
import type { Cancellation } from "./cancellation.ts";
import { decideOn, type Examined } from "./decision.ts";
import { DiskView } from "./disk-view.ts";
import type { CallEnvironment } from "./environment.ts";
import { whyNotFound } from "./not-found.ts";
import { preClassify } from "./pre-classify.ts";
import { CANCELLED, type Decided, type IdentifiedRequest, type Refused, refuse } from "./stages.ts";

export const OUTDATED: Refused = refuse(
  "denied",
  "The rules have changed whether the sandbox is required, and the tools were loaded before that.",
);

/** Finds, validates, classifies and decides. Of the tool's code, only its pre-classifier runs. */
export async function prepare(
  request: IdentifiedRequest,
  environment: CallEnvironment,
  cancellation: Cancellation,
): Promise<Decided | Refused> {
  const { snapshot, caller, catalog } = environment;
  const loaded = snapshot.tools.get(request.name);
  if (!loaded || !caller.has(loaded.entry)) return refuse("invalid", await whyNotFound(request.name, environment));
  if (!loaded.entry.catalogs.includes(catalog)) {
    return refuse("invalid", `"${request.name}" is not in the ${catalog} catalog.`);
  }
  try {
    // The fence must know the protected paths as they are now.
    await snapshot.rules.refresh();
    if (hasOtherConfinement(snapshot)) return OUTDATED;
    const disk = new DiskView(loaded, environment, cancellation);
    const examined = await examine(request, loaded, disk, environment, cancellation);
    const call = "kind" in examined ? examined : await decideOn(examined, disk, environment);
    return cancellation.isCancelled ? CANCELLED : call;
  } catch (error) {
    if (!loaded.set) environment.host.warnOfThrow("tool-threw", `"${request.name}" threw.`, error);
    return refuse("failure", `"${request.name}" could not be prepared: ${messageOf(error)}`);
  }
}

async function examine(
  { id: callId, arguments: given }: IdentifiedRequest,
  loaded: LoadedTool,
  disk: DiskView,
  environment: CallEnvironment,
  cancellation: Cancellation,
): Promise<Examined | Refused> {
  const { snapshot, caller } = environment;
  const checked = await checkArguments(loaded, given, environment, cancellation);
  if ("invalid" in checked) {
    const rules = snapshot.rules.refusal(loaded.subject, caller.name);
    return rules ? { callId, loaded, checked: undefined, rules } : refuse("invalid", checked.invalid);
  }

  const examined = { callId, loaded, checked, rules: await disk.matchRules(checked) };
  if (!loaded.tool.classify || examined.rules.decision === "deny") return examined;
  // A pre-classifier is the set's own code, and may be unconfined.
  const lapse = await disk.lapsedTrust();
  if (lapse) return refuse("denied", lapse);
  return { ...examined, proposal: await preClassify(loaded, checked.repaired, callId, environment, cancellation) };
}
