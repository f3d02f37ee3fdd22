import { environmentOf, maySendSecret, type OpenContext, type SetSource } from "@crystal-tools/contract/runner";
import type { Fields } from "@crystal-tools/manifest";
import { type Fetch, readSetHeaders, resolveHeaders, variablesIn } from "@crystal-tools/network";
import { addressOf, fetchForSecrets } from "@crystal-tools/network/internal";
import type { Remote } from "../client/transport.ts";
import { currentSignIn, readSignInSettings } from "../sign-in/settings.ts";
import type { Endpoint } from "./endpoint.ts";

/** A server that speaks Streamable HTTP, or the older SSE. */
export function urlEndpoint(fields: Fields, source: SetSource): Endpoint | undefined {
  const url = readUrl(fields);
  const templates = readSetHeaders(fields);
  const isSse = fields.choice("transport", ["http", "sse"]) === "sse";
  if (!url) return undefined;
  const variables = variablesIn(templates);
  const bound = (source.secrets ?? []).filter(({ name, hosts }) => hosts && variables.includes(name));
  for (const secret of bound.filter((each) => !maySendSecret(each, url))) {
    const message = `The "hosts" of ${secret.name} do not let it go to ${url.origin}. List that host, and use HTTPS.`;
    fields.error(fields.at("headers"), "wrong-value", message);
  }
  const hasOwnToken = templates.some(({ name }) => name.toLowerCase() === "authorization");
  const signIn = readSignInSettings(fields, source, url, hasOwnToken);
  const holdsSecret = (): boolean => bound.length > 0 || Boolean(signIn && currentSignIn(signIn));

  const prepare: Endpoint["prepare"] = async (context, inspect) => {
    const env = environmentOf(context);
    const unset = (source.secrets ?? []).flatMap(({ name, optional }) => (optional && !env[name] ? name : []));
    const sent = templates.filter((header) => !variablesIn([header]).some((name) => unset.includes(name)));
    const resolved = resolveHeaders(sent, env);
    if ("failure" in resolved) throw new Error(resolved.failure);
    // A variable may hold a whole `Bearer TOKEN`, of which a server would repeat only the token.
    const secrets = new Set(resolved.secrets.flatMap((value) => [value, value.replace(/^\w+ +/, "")]));
    const remote = async (): Promise<Remote> => {
      const unsigned = { url, headers: resolved.headers, fetch: reportingFetch(context, holdsSecret, inspect) };
      if (!signIn || inspect) return unsigned;
      const { SignedFetch } = await import("../sign-in/signed-fetch.ts");
      const { fetch, idle } = new SignedFetch({ settings: signIn, isSse, fetch: unsigned.fetch, secrets, env });
      return { ...unsigned, fetch, idle };
    };
    return {
      // A session belongs to whoever was signed in when it began.
      stamp: JSON.stringify([resolved.headers, signIn && currentSignIn(signIn)?.signedInAt]),
      secrets,
      transport: async () =>
        isSse
          ? new (await import("../client/sse.ts")).SseTransport(await remote())
          : new (await import("../client/http.ts")).HttpTransport(await remote()),
      needsSse: async () => !isSse && (await import("../client/sse.ts")).speaksSse(await remote()),
    };
  };

  return {
    plan: {
      sendsSecrets: true,
      remote: { url: url.href, variables },
      needsTrust: "it connects to an MCP server",
      summary: [
        `connects to ${url.href}`,
        ...(variables.length > 0 ? [`sends it the variables ${variables.join(", ")}`] : []),
        ...(signIn && (fields.has("oauth") || currentSignIn(signIn)) ? ["uses your sign-in to that server"] : []),
      ],
    },
    variables,
    signIn,
    check: () => [],
    prepare,
  };
}

function reportingFetch(
  context: OpenContext,
  holdsSecret: () => boolean,
  inspect?: (response: Response) => void,
): Fetch {
  const fetch = fetchForSecrets(environmentOf(context), holdsSecret);
  const report = context.watchHosts?.();
  return async (input, init) => {
    const url = new URL(input);
    report?.("reached", url.hostname, addressOf(url).port);
    const response = await fetch(input, init);
    inspect?.(response);
    return response;
  };
}

function readUrl(fields: Fields): URL | undefined {
  const written = fields.string("url");
  if (written === undefined) return undefined;
  const wrong = (message: string): undefined => fields.error(fields.at("url"), "wrong-value", message);
  const inHeaders = 'Send a secret in "headers", as in { "Authorization": "Bearer {{env.TOKEN}}" }.';
  if (written.includes("{{")) return wrong(`Nothing is filled into the URL. ${inHeaders}`);
  const url = URL.parse(written);
  if (!url || !/^https?:$/.test(url.protocol)) return wrong("Write a URL that starts with https:// or http://.");
  return url.username || url.password ? wrong(`The URL cannot hold a user or a password. ${inHeaders}`) : url;
}
