import type { JsonObject } from "@crystal-tools/contract/runner";
import { resolveSections } from "@crystal-tools/manifest/toml";
import { fillBody } from "./body.ts";
import type { Body } from "./encoded-body.ts";
import { fillHeaders, type Header, headerValue } from "./headers.ts";
import { hostHeader } from "./host.ts";
import type { RequestTemplate } from "./template.ts";
import { fillUrl } from "./url.ts";
import { UnusableValue, type Values } from "./values.ts";

export interface Request {
  readonly method: string;
  readonly url: URL;
  /** The tool's own, but for `Content-Type` where a body carries it. */
  readonly headers: readonly Header[];
  readonly body?: Body;
}

/** Throws `UnusableValue`. `hostIsSecret` says that the environment gave the host, which an error must not name. */
export function buildRequest(
  http: RequestTemplate,
  args: JsonObject,
  env: ReadonlyMap<string, string>,
): Request & { readonly hostIsSecret: boolean } {
  const values = valuesOf(http, args, env);
  const { url, hostHoles } = fillUrl(http, values);
  const headers = fillHeaders(http, values);
  const body = fillBody(http, values, headerValue(headers, "content-type"));
  return {
    method: http.method,
    url: url as URL,
    // Without its boundary, the type of a multipart body is an error to a server.
    headers:
      body || http.encoding === "multipart"
        ? headers.filter(([name]) => name.toLowerCase() !== "content-type")
        : headers,
    body,
    hostIsSecret: hostHoles.some(({ kind }) => kind === "env"),
  };
}

/** Why these arguments make no request, whatever the environment holds. */
export function whyUnusable(http: RequestTemplate, args: JsonObject): string | undefined {
  const values = valuesOf(http, args);
  try {
    fillUrl(http, values);
    fillHeaders(http, values);
    if (http.encoding === "file") fillBody(http, values, undefined);
    return undefined;
  } catch (error) {
    if (error instanceof UnusableValue) return error.message;
    throw error;
  }
}

/** The host of a call that passed `whyUnusable`, if an argument had a say in it. */
export function pickedHost(http: RequestTemplate, args: JsonObject): string | undefined {
  const isArgument = ({ kind }: { kind: string }): boolean => kind === "placeholder";
  const values = valuesOf(http, args);
  const { url, hostHoles } = fillUrl(http, values);
  if (hostHoles.some(isArgument)) return url?.host ?? "";
  if (!resolveSections(hostHeader(http), args).some(isArgument)) return undefined;
  return headerValue(fillHeaders(http, values), "host");
}

function valuesOf({ placeholderValues }: RequestTemplate, args: JsonObject, env?: Values["env"]): Values {
  return { args, placeholders: placeholderValues?.(args) ?? args, env };
}
