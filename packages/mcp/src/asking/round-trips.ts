import type { CallOptions, CallRequest, CallResult } from "@crystal-tools/host";
import { type InputRequiredResult, inputRequired } from "@modelcontextprotocol/server";
import { type Asking, formFor, readAnswer, readDenial, showsForms } from "./form.ts";

const TICKET = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/;

/** Throws for a request's state that no server of ours can have given out. One that has merely lapsed passes. */
export function verifyTicket(state: string): void {
  if (!TICKET.test(state)) throw new Error("It is not a ticket.");
}

/**
 * From protocol 2026-07-28, the server asks by answering a call with a form, and the client sends the call again
 * with the answer. Meanwhile the session holds the call under a random ticket, so a yes finishes the very call that was
 * shown, once. A yes that comes with no live ticket, or with another call, is not read.
 */
export async function callAskingByRoundTrip(
  asking: Asking,
  request: CallRequest,
  options: CallOptions,
): Promise<CallResult | InputRequiredResult> {
  const { session, role, mcpReq } = asking;
  const ticket = mcpReq.requestState<string>();
  const response = mcpReq.inputResponses?.approval;
  const resumed = ticket === undefined ? undefined : await session.resume(ticket, request, options);
  const prepared = resumed ?? (await session.prepare(request, options));
  if (prepared.kind === "refused") return prepared.finish();

  // A no needs no live ticket: the tool may have been granted since, and the call would then run unasked.
  const denial = role === "caller" ? undefined : readDenial(response);
  if (denial) return prepared.finish({ ...options, via: "form", no: true, reason: denial.reason });
  if (resumed && response !== undefined) {
    return prepared.finish({ ...options, via: "form", operator: (asked) => readAnswer(role, asked, response) });
  }

  const mustAsk = showsForms(asking) && (await prepared.needsOperator(options));
  const form = mustAsk && !mcpReq.signal.aborted && formFor(role, prepared.request);
  if (!form) return prepared.finish(options);
  const requestState = crypto.randomUUID();
  session.hold(prepared, requestState);
  return inputRequired({ inputRequests: { approval: inputRequired.elicit(form) }, requestState });
}
