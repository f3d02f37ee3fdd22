import { HostError } from "@crystal-tools/store";
import type { CallOptions, CallRequest, CallResult, PreparedCall, PrepareOptions } from "../api/call.ts";
import { approve, needsOperator } from "./approve.ts";
import { execute } from "./execute.ts";
import { executedResult, record, refusalResult } from "./finalize.ts";
import type { Flight } from "./flight.ts";
import { prepare } from "./prepare.ts";
import { CANCELLED, type Refused, type Ruled, refuse, type Setting } from "./stages.ts";

const RELOADED = refuse("cancelled", "The tools were reloaded while this call waited. Make it again.");

/** The whole path in one go. */
export function callTool(request: CallRequest, setting: Setting, options: CallOptions = {}): Promise<CallResult> {
  const startedAt = performance.now();
  return setting.services.flights.run(options.signal, async (flight) => {
    const letGo = setting.snapshot.tools.get(request.name)?.set?.lifetime.hold();
    try {
      const call = await prepare(request, setting, flight);
      return await finish(call, { name: request.name, startedAt }, setting, flight, options);
    } finally {
      letGo?.();
    }
  });
}

/** The same path in two parts, for a front end that asks between them. */
export async function prepareCall(
  request: CallRequest,
  setting: Setting,
  options: PrepareOptions = {},
): Promise<PreparedCall> {
  const origin = { name: request.name, startedAt: performance.now() };
  const { flights } = setting.services;
  const set = setting.snapshot.tools.get(request.name)?.set;
  const unreserve = set?.lifetime.reserve();
  const call = await flights.run(options.signal, (flight) => prepare(request, setting, flight));
  if (call.kind === "refused") unreserve?.();

  let isFinished = false;
  async function finishOnce(finishing: CallOptions = {}): Promise<CallResult> {
    if (isFinished) throw new HostError("misuse", "A prepared call can be finished only once.");
    isFinished = true;
    return flights.run(finishing.signal ?? options.signal, async (flight) => {
      const letGo = set?.lifetime.hold();
      if (call.kind === "ruled") unreserve?.();
      try {
        return await finish(call, origin, setting, flight, finishing);
      } finally {
        letGo?.();
      }
    });
  }

  if (call.kind === "refused") return { kind: "refused", result: refusalResult(call), finish: finishOnce };
  return {
    kind: "decided",
    decision: call.ruling.decision,
    reasons: call.reasons,
    request: call.request,
    needsOperator: ({ signal = options.signal } = {}) =>
      flights.run(signal, (flight) => needsOperator(call, setting, flight)),
    finish: finishOnce,
  };
}

async function finish(
  call: Ruled | Refused,
  origin: { name: string; startedAt: number },
  setting: Setting,
  flight: Flight,
  options: CallOptions,
): Promise<CallResult> {
  if (call.kind === "refused") return record(refusalResult(call), { ...origin, decidedBy: call.decidedBy }, setting);
  const refused = (refusal: Refused): CallResult =>
    record(refusalResult(refusal), { ...origin, call, decidedBy: refusal.decidedBy }, setting);

  if (call.loaded.set?.lifetime.isClosed) return refused(flight.isCancelled ? CANCELLED : RELOADED);
  const approval = await approve(call, setting, flight, options);
  if (approval.kind === "refused") return refused(approval);
  const outcome = await execute(approval, setting, flight);
  if (outcome.kind === "refused") return refused(outcome);
  return record(executedResult(outcome, call, setting), { ...origin, call, decidedBy: approval.decidedBy }, setting);
}
