import { environmentOf } from "@crystal-tools/contract/runner";
import type { Fields } from "@crystal-tools/manifest";
import { fetchFor, readSetHeaders, resolveHeaders, variablesIn } from "@crystal-tools/network";
import type { Endpoint } from "./endpoint.ts";

/** A server that speaks Streamable HTTP, or the older SSE. */
export function urlEndpoint(fields: Fields): Endpoint | undefined {
  const url = readUrl(fields);
  const templates = readSetHeaders(fields);
  const isSse = fields.choice("transport", ["http", "sse"]) === "sse";
  if (!url) return undefined;
  const variables = variablesIn(templates);

  return {
    plan: {
      needsTrust: "it connects to an MCP server",
      summary: [
        `connects to ${url.href}`,
        ...(variables.length > 0 ? [`sends it the variables ${variables.join(", ")}`] : []),
      ],
    },
    variables,
    check: () => [],
    async prepare(context) {
      const env = environmentOf(context);
      const resolved = resolveHeaders(templates, env);
      if ("failure" in resolved) throw new Error(resolved.failure);
      return {
        stamp: JSON.stringify(resolved.headers),
        // A variable may hold a whole `Bearer TOKEN`, of which a server would repeat only the token.
        secrets: resolved.secrets.flatMap((value) => [value, value.replace(/^\w+ +/, "")]),
        async transport() {
          const Transport = isSse
            ? (await import("../client/sse.ts")).SseTransport
            : (await import("../client/http.ts")).HttpTransport;
          return new Transport(url, resolved.headers, fetchFor(env));
        },
      };
    },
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
