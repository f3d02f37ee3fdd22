import { messageOf } from "@crystal-tools/store";
import type { Verdict } from "../api/call.ts";
import type { Flight } from "./flight.ts";
import type { Ruled, Setting } from "./stages.ts";

const PATIENCE_MS = 30_000;
const ASK: Verdict = { decision: "ask" };

/** Asks the reviewer, once for each call. Anything but a clear answer in time means `ask`. */
export async function review(call: Ruled, { services }: Setting, flight: Flight): Promise<Verdict> {
  const { reviewer } = services;
  if (call.ruling.decision !== "review" || !reviewer) return ASK;
  if (call.verdict) return call.verdict;

  const { stopped, value, thrown } = await flight.supervise(({ signal }) => reviewer(call.request, { signal }), {
    limitMs: PATIENCE_MS,
  });
  if (stopped === "cancelled") return ASK;
  if (stopped || thrown) {
    const why = stopped ? "It took more than 30 seconds." : messageOf(thrown?.error);
    services.warn({ level: "warning", code: "reviewer-failed", message: `The reviewer gave no verdict. ${why}` });
  }
  const isClear = !stopped && (value?.decision === "allow" || value?.decision === "deny");
  call.verdict = isClear ? value : ASK;
  return call.verdict;
}
