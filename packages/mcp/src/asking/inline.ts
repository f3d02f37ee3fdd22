import type { CallResult, Operator } from "@crystal-tools/host";
import { formFor, readAnswer, showsForms } from "./form.ts";
import type { IncomingCall } from "./incoming-call.ts";

/** The SDK would give up on its request after a minute. The host says when a question expires. */
const FORM_TIMEOUT_MS = 2 ** 31 - 1;

/** Before protocol 2026-07-28, the server asks with a request of its own while the call stays open. */
export function callAskingInline(call: IncomingCall): Promise<CallResult> {
  const { session, request, options, role, mcpReq } = call;
  if (!showsForms(role, call.capabilities)) return session.call(request, options);

  const operator: Operator = async (question, { signal }) => {
    const form = formFor(role, question);
    return form && readAnswer(role, question, await mcpReq.elicitInput(form, { signal, timeout: FORM_TIMEOUT_MS }));
  };
  return session.call(request, { ...options, operator, via: "form" });
}
