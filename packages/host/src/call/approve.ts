import type { Scope } from "@crystal-tools/policy";
import { messageOf, type StoredGrant } from "@crystal-tools/store";
import type { CallOptions, Decider, Operator } from "../api/call.ts";
import type { Flight } from "./flight.ts";
import { grantFor, grantState } from "./granting.ts";
import { review } from "./review.ts";
import { type Approved, CANCELLED, type Refused, type Ruled, refuse, type Setting } from "./stages.ts";

const DENIED = refuse("denied", "The operator denied this call.", "operator");

/** Gets the approval that a call's decision requires. */
export async function approve(
  call: Ruled,
  setting: Setting,
  flight: Flight,
  options: CallOptions,
): Promise<Approved | Refused> {
  if (options.no) return DENIED;
  const settled = await settleWithoutOperator(call, setting, flight);
  if (flight.isCancelled) return CANCELLED;
  if (settled) return settled;

  const { services } = setting;
  if (options.yes && call.classification.risk !== "forbidden") return approved(call, "operator");
  if (services.pending?.claim(call.request)) return approved(call, "operator");
  const operator = options.operator ?? services.operator;
  return (operator && (await askInTurn(operator, call, setting, flight))) ?? unanswered(call, setting);
}

export async function needsOperator(call: Ruled, setting: Setting, flight: Flight): Promise<boolean> {
  const settled = await settleWithoutOperator(call, setting, flight);
  if (settled || setting.services.pending?.isAllowed(call.request)) return false;
  await offerGrant(call, setting);
  return true;
}

async function settleWithoutOperator(
  call: Ruled,
  setting: Setting,
  flight: Flight,
): Promise<Approved | Refused | undefined> {
  const { decision, decidedBy, reason } = call.ruling;
  switch (decision) {
    case "pass":
      return approved(call, decidedBy);
    case "deny":
      return refuse("denied", `Denied. ${reason}`, "mode");
    case "ask":
      return undefined;
    case "review": {
      const verdict = await review(call, setting, flight);
      if (verdict.decision === "deny") {
        return refuse("denied", `The reviewer denied this call. ${verdict.reason ?? ""}`.trim(), "reviewer");
      }
      return verdict.decision === "allow" && !call.classification.requirePrompt
        ? approved(call, "reviewer")
        : undefined;
    }
  }
}

/** Gives nothing if nobody answered. */
async function askInTurn(
  operator: Operator,
  call: Ruled,
  setting: Setting,
  flight: Flight,
): Promise<Approved | Refused | undefined> {
  const { services, snapshot } = setting;
  if (!(await services.prompts.take(flight))) return CANCELLED;
  try {
    const isGrantable = call.ruling.scopes.includes("session");
    // The question before this one may have been answered with a grant.
    if (isGrantable && (await grantState(call.loaded, snapshot.places.workspace, services.grants)) === "held") {
      return approved(call, "grant");
    }
    const grant = await offerGrant(call, setting);

    const { stopped, value: answer } = await flight.supervise(({ signal }) => operator(call.request, { signal }));
    if (stopped) return CANCELLED;
    if (answer === "deny") return DENIED;
    if (answer === undefined || !call.ruling.scopes.includes(answer)) return undefined;
    await remember(answer, grant, call, setting);
    return approved(call, "operator");
  } finally {
    services.prompts.release();
  }
}

/** Taken before asking, so that it covers the files as they were when the question was put. */
async function offerGrant(call: Ruled, { snapshot }: Setting): Promise<StoredGrant | undefined> {
  if (!call.ruling.scopes.includes("session")) return undefined;
  return (call.offeredGrant ??= grantFor(call.loaded, snapshot.places.workspace).catch(() => undefined));
}

async function remember(
  scope: Scope,
  grant: StoredGrant | undefined,
  { loaded }: Ruled,
  { services }: Setting,
): Promise<void> {
  try {
    if (scope === "once") return;
    if (!grant) throw new Error("The set's files cannot be read.");
    // Its grant holds only a name, which may belong to another tool by now.
    if (grant.source === "dynamic" && loaded.set?.lifetime.isRetired) {
      throw new Error("tools.toml was reloaded while the question was open.");
    }
    if (scope === "session") services.grants.addForSession(grant);
    else await services.grants.addPersistent(grant);
  } catch (error) {
    const message = `The call is allowed this once, but the grant was not kept. ${messageOf(error)}`;
    services.warn({ level: "warning", code: "grant-not-stored", message });
  }
}

function unanswered(call: Ruled, { services }: Setting): Refused {
  const { tool, warnings } = call.request;
  const denial = (how: string): Refused =>
    refuse("denied", [`"${tool}" needs the operator's approval, and nobody gave it.`, ...warnings, how].join("\n"));
  try {
    const id = services.pending?.defer(call.request);
    if (id) {
      return denial(
        `To allow it once, the operator runs this in a terminal. Then make the same call again.\ncrystal-tools approve ${id}`,
      );
    }
  } catch (error) {
    return denial(`It could not be kept for the operator to approve: ${messageOf(error)}`);
  }
  if (call.classification.risk === "forbidden") {
    return denial("Only the operator can approve it, at a prompt. --yes does not cover it.");
  }
  if (!call.ruling.scopes.includes("persistent")) return denial("Allow it once with --yes.");
  // Full mode passes every ordinary call, but it would look for the tool in the work catalog.
  const full = call.loaded.entry.catalogs.includes("work") ? " or --approval full" : "";
  return denial(`Allow it with --yes${full}, or from now on with: crystal-tools grants add ${tool}`);
}

function approved(call: Ruled, decidedBy: Decider): Approved {
  return { kind: "approved", call, decidedBy };
}
