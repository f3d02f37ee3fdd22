import type { CallOptions, CallRequest, CallResult, Operator } from "@crystal-tools/host";
import { type Asking, formFor, readAnswer, showsForms } from "./form.ts";

/** The SDK would give up on its request after a minute. The host says when a question expires. */
const FORM_TIMEOUT_MS = 2 ** 31 - 1;

/** Before protocol 2026-07-28, the server asks with a request of its own while the call stays open. */
export async function callAskingInline(
  asking: Asking,
  request: CallRequest,
  options: CallOptions,
): Promise<CallResult> {
  const { session, role, mcpReq } = asking;
  if (!showsForms(asking)) return session.call(request, options);
  const prepared = await session.prepare(request, options);
  const mayAsk = prepared.kind === "decided" && (prepared.decision === "ask" || prepared.decision === "review");
  // With no operator the call waits for an approver. With one who says nothing, it would be denied at once.
  if (mayAsk && !formFor(role, prepared.request)) return prepared.finish(options);

  const operator: Operator = async (question, { signal }) => {
    const form = formFor(role, question);
    return form && readAnswer(role, question, await mcpReq.elicitInput(form, { signal, timeout: FORM_TIMEOUT_MS }));
  };
  return prepared.finish({ ...options, operator, via: "form" });
}
