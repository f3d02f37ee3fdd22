import { messageOf } from "@crystal-tools/files";
import type { ApprovalFacts } from "@crystal-tools/policy";
import type { StoredGrant } from "@crystal-tools/store";
import type { Operator, Verdict } from "../api/call.ts";
import type { Cancellation } from "./cancellation.ts";
import type { Decided } from "./stages.ts";

const REVIEW_MS = 30_000;
const ASK: Verdict = { decision: "ask" };

/** Anything but a clear answer in time means `ask`. Gives nothing if the call is cancelled meanwhile. */
export async function askReviewer(
  { request, environment }: Decided,
  cancellation: Cancellation,
): Promise<Verdict | undefined> {
  const { reviewer } = environment.host.options;
  if (!reviewer) return ASK;
  const { stopped, value, thrown } = await cancellation.supervise(({ signal }) => reviewer(request, { signal }), {
    limitMs: REVIEW_MS,
  });
  if (stopped === "cancelled") return undefined;
  if (stopped || thrown) {
    const why = stopped ? "It took more than 30 seconds." : thrown?.error;
    environment.host.warnOfThrow("reviewer-failed", "The reviewer gave no verdict.", why);
  }
  return !stopped && (value?.decision === "allow" || value?.decision === "deny") ? value : ASK;
}

export async function askOperator(
  operator: Operator,
  { request, environment }: Decided,
  cancellation: Cancellation,
  limitMs?: number,
): Promise<{ answer: ApprovalFacts["answer"]; reason?: string }> {
  const { stopped, value, thrown } = await cancellation.supervise(({ signal }) => operator(request, { signal }), {
    limitMs,
  });
  if (thrown && !stopped) environment.host.warnOfThrow("operator-failed", "The operator gave no answer.", thrown.error);
  if (stopped) return { answer: "none" };
  if (typeof value === "string") return { answer: value };
  return value?.answer === "deny" ? value : { answer: "none" };
}

/** Keeps the grant that the operator gave with their answer. The call is allowed even if that fails. */
export async function remember(
  scope: "session" | "persistent",
  grant: StoredGrant | undefined,
  { loaded, environment }: Decided,
): Promise<void> {
  const { host, caller } = environment;
  try {
    if (!grant) throw new Error("The set's files cannot be read.");
    // Its grant holds only a name, which may belong to another tool by now.
    if (grant.source === "dynamic" && loaded.set?.lifetime.isRetired) {
      throw new Error("tools.toml was reloaded while the question was open.");
    }
    if (scope === "session") caller.sessionGrants = [...caller.sessionGrants, grant];
    else await host.grants.add(grant, caller.name);
  } catch (error) {
    const message = `The call is allowed this once, but the grant was not kept. ${messageOf(error)}`;
    host.warn({ level: "warning", code: "grant-not-stored", message });
  }
}
