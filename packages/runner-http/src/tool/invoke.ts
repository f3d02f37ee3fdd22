import { type CallContext, environmentOf, type JsonObject, type ToolOutput } from "@crystal-tools/contract/runner";
import { readVariables } from "@crystal-tools/network";
import { createRedactor } from "@crystal-tools/output";
import { buildRequest } from "../request/build.ts";
import { environmentNames, type RequestTemplate } from "../request/template.ts";
import { UnusableValue } from "../request/values.ts";
import { outputOf } from "../response/output.ts";
import { sendAndFollow } from "../response/redirect.ts";

/** Never throws, so that no error can reach the host with a secret in it. */
export async function invoke(
  http: RequestTemplate,
  args: JsonObject,
  context: CallContext,
  givesData: boolean,
): Promise<ToolOutput> {
  const variables = readVariables(environmentOf(context), environmentNames(http), environmentNames(http, args));
  if ("failure" in variables) return { failed: true, text: variables.failure };

  const { signal, textLimit } = context;
  const redactor = createRedactor(variables.values.values());
  let hostIsSecret = true;
  const explain = (error: unknown): string => redactor.text(reasonFor(error, hostIsSecret));
  try {
    const request = buildRequest(http, args, variables.values);
    hostIsSecret = request.hostIsSecret;
    return await outputOf(await sendAndFollow(request, context), { signal, textLimit, givesData, redactor, explain });
  } catch (error) {
    if (error instanceof UnusableValue) return { failed: true, text: error.message };
    // The host words a timeout or a cancellation itself.
    return { failed: true, text: signal.aborted ? "" : `The request failed: ${explain(error)}.` };
  }
}

function reasonFor(error: unknown, hostIsSecret: boolean): string {
  if (!(error instanceof Error)) return String(error);
  // An error from undici says only "fetch failed" or "terminated". The reason is its innermost cause.
  if (error.cause instanceof Error) return reasonFor(error.cause, hostIsSecret);
  const code = "code" in error && typeof error.code === "string" ? error.code : "";
  // The system's message names the host, which redaction misses where it is only a part of a variable's value.
  if (hostIsSecret && code) return code;
  const message = error.message.trim();
  if (message.includes(code)) return message;
  return message ? `${message} (${code})` : code;
}
