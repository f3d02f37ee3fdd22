import { unescape } from "node:querystring";
import {
  type CallContext,
  type Environment,
  environmentOf,
  type JsonObject,
  maySendSecret,
  type ToolOutput,
} from "@crystal-tools/contract/runner";
import { readVariables } from "@crystal-tools/network";
import { createRedactor } from "@crystal-tools/output";
import { buildRequest } from "../request/build.ts";
import { withoutVariables } from "../request/optional.ts";
import { environmentNames, type RequestTemplate } from "../request/template.ts";
import { UnusableValue } from "../request/values.ts";
import { outputOf } from "../response/output.ts";
import { sendAndFollow } from "../response/redirect.ts";

/** Never throws, so that no error can reach the host with a secret in it. */
export async function invoke(
  template: RequestTemplate,
  args: JsonObject,
  context: CallContext,
  givesData: boolean,
): Promise<ToolOutput> {
  const reportHost = context.watchHosts?.();
  const { secrets = [], responseHeaders = [] } = template;
  const { http, used, variables } = variablesFor(template, args, environmentOf(context));
  if ("failure" in variables) return { failed: true, text: variables.failure };

  const { signal, textLimit } = context;
  const redactor = createRedactor(variables.values.values());
  let hostIsSecret = true;
  const explain = (error: unknown): string => redactor.text(reasonFor(error, hostIsSecret));
  try {
    const request = buildRequest(http, args, variables.values);
    hostIsSecret = request.hostIsSecret;
    const bound = secrets.filter(({ name, hosts }) => hosts && used.includes(name));
    const barred = bound.find((secret) => !maySendSecret(secret, request.url));
    if (barred) {
      return { failed: true, text: `The secret ${barred.name} may go only to its "hosts", over HTTPS or loopback.` };
    }
    const secretOrigin = bound.length > 0 ? request.url.origin : undefined;
    const carriesOff = (url: URL): boolean =>
      bound.some((secret) => {
        const value = variables.values.get(secret.name);
        return value && !maySendSecret(secret, url) && [url.href, unescape(url.href)].some((it) => it.includes(value));
      });
    const response = await sendAndFollow(request, { ...context, reportHost, secretOrigin }, carriesOff);
    return await outputOf(response, { signal, textLimit, givesData, responseHeaders, redactor, explain });
  } catch (error) {
    if (error instanceof UnusableValue) return { failed: true, text: error.message };
    // The host words a timeout or a cancellation itself.
    return { failed: true, text: signal.aborted ? "" : `The request failed: ${explain(error)}.` };
  }
}

export function whyUnrunnable(template: RequestTemplate, args: JsonObject, env: Environment): string | undefined {
  const { variables } = variablesFor(template, args, env);
  return "failure" in variables ? variables.failure : undefined;
}

/** The request less what needs an optional secret that is unset, and the variables that this call still uses. */
function variablesFor(
  template: RequestTemplate,
  args: JsonObject,
  env: Environment,
): { http: RequestTemplate; used: readonly string[]; variables: ReturnType<typeof readVariables> } {
  const unset = template.secrets?.flatMap(({ name, optional }) => (optional && !env[name] ? name : [])) ?? [];
  const http = withoutVariables(template, args, unset);
  const used = environmentNames(http, args);
  return { http, used, variables: readVariables(env, environmentNames(http), used) };
}

function reasonFor(error: unknown, hostIsSecret: boolean): string {
  if (!(error instanceof Error)) return String(error);
  // An error from undici says only "fetch failed" or "terminated". The reason is its innermost cause.
  if (error.cause instanceof Error) return reasonFor(error.cause, hostIsSecret);
  const code = "code" in error && typeof error.code === "string" ? error.code : "";
  // The system's message names the host, which redaction misses where it is only a part of a variable's value.
  if (hostIsSecret && code && !("path" in error)) return code;
  const message = error.message.trim().replace(/\.$/, "");
  if (message.includes(code)) return message;
  return message ? `${message} (${code})` : code;
}
