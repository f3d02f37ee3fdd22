import type { JsonObject } from "@crystal-tools/contract/runner";
import { isJsonObject } from "@crystal-tools/manifest";
import { hasReference, isComputed, referenceIn, variableName } from "./references.ts";
import { isPlainSetting, isSystemVariable, repeatsValue, seemsSecret, withoutUrlCredentials } from "./secrets.ts";
import type { Conversion } from "./server.ts";

/** Gemini CLI writes the first, and Windsurf the last. */
export const URL_KEYS = ["httpUrl", "url", "serverUrl"] as const;
export const REMOTE_KEYS: readonly string[] = [
  ...URL_KEYS,
  "headers",
  "http_headers",
  "env_http_headers",
  "bearer_token_env_var",
  "oauth",
];

/** A server at a URL. */
export function convertRemote(server: Conversion, set: string): void {
  const { fields, manifest } = server;
  const type = (fields.string("type") ?? fields.string("transport"))?.toLowerCase();
  if (type === "ws") {
    const message = "WebSockets are not supported. Most such servers also have a URL that ends in /mcp.";
    return fields.error(fields.at("type"), "unsupported-transport", message);
  }
  const given = writtenHeaders(server);
  const url = readUrl(server, given);
  if (url === undefined) return;

  manifest.url = url;
  const saysHttp = fields.has("httpUrl") || type?.includes("http");
  if (type === "sse" || (!saysHttp && /^[^?#]*\/sse\/?([?#]|$)/.test(url))) manifest.transport = "sse";
  const headers = given.map(([name, value]) => [name, convertHeader(server, set, name, value)]);
  if (headers.length > 0) manifest.headers = Object.fromEntries(headers);
  const oauth = fields.raw("oauth");
  if (isJsonObject(oauth)) convertOauth(server, set, oauth);
}

/** With Codex's three keys in the others' syntax. */
function writtenHeaders(server: Conversion): [string, string][] {
  const token = server.fields.string("bearer_token_env_var");
  return [
    ...server.privateEntries("headers"),
    ...server.privateEntries("http_headers"),
    ...server.privateEntries("env_http_headers").map(([name, from]): [string, string] => [name, `\${${from}:-}`]),
    ...(token ? [["Authorization", `Bearer \${${token}}`] satisfies [string, string]] : []),
  ];
}

function convertHeader(server: Conversion, set: string, header: string, value: string): string {
  const at = server.fields.at(server.fields.has("http_headers") ? "http_headers" : "headers", header);
  const [, scheme = "", rest = ""] = /^((?:Bearer|Basic|Token) )?(.*)$/is.exec(value) ?? [];
  const reference = referenceIn(rest);
  if (reference && reference.fallback === undefined) {
    const { from = variableName(set, header), optional, isPrompted } = reference;
    if (!isSystemVariable(from)) server.secrets.push({ name: from, optional, isPrompted });
    return `${scheme}{{env.${from}}}`;
  }
  if (!isComputed(value) && !value.includes("{{") && isPlainSetting(header, value)) return value;

  const name = variableName(set, header);
  const fix = `Put the header's whole value in the variable ${name}.`;
  if (isComputed(value)) server.obstruct(at, "not-expanded", `The agent puts the header ${header} together.`, fix);
  else server.warn(at, "value-not-copied", `Not copied. ${fix}`);
  server.secrets.push({ name, value: isComputed(value) ? undefined : value });
  return `{{env.${name}}}`;
}

function convertOauth(server: Conversion, set: string, written: JsonObject): void {
  const { clientId, clientSecret, scope, scopes = scope, callbackPort, enabled: _, ...others } = written;
  const at = (key: string): readonly (string | number)[] => server.fields.at("oauth", key);
  for (const key of Object.keys(others)) server.warn(at(key), "not-imported", "Not imported.");
  if (typeof clientId === "string" && hasReference(clientId)) {
    server.obstruct(at("clientId"), "not-expanded", "Its client id is a variable.", "Write it out in the set.");
  }
  const name = variableName(set, "client_secret");
  if (typeof clientSecret === "string") {
    server.secrets.push({ name, ...(referenceIn(clientSecret) ?? { value: clientSecret }) });
  }
  const oauth = {
    ...(typeof clientId === "string" && { clientId }),
    ...(typeof clientSecret === "string" && { clientSecret: name }),
    ...(scopes && { scopes: typeof scopes === "string" ? scopes.split(" ") : scopes }),
    ...(typeof callbackPort === "number" && { port: callbackPort }),
  };
  if (Object.keys(oauth).length > 0) server.manifest.oauth = oauth;
}

function readUrl(server: Conversion, headers: readonly [string, string][]): string | undefined {
  const { fields } = server;
  const key = URL_KEYS.find((name) => fields.has(name)) ?? "url";
  const at = fields.at(key);
  const written = fields.string(key);
  if (written === undefined) return undefined;

  // It is read as text, since a URL with an agent's variable in it may not parse.
  const url = withoutUrlCredentials(written.trim().replace(/^([^/]*\/\/)[^/?#]*@/, "$1"));
  const parsed = URL.parse(url);
  if (hasReference(url)) {
    const fix = "Nothing is expanded in a set's URL. Write the value out in its tools.json.";
    server.obstruct(at, "not-expanded", "Its URL has a variable in it.", fix);
  } else if (!parsed || !/^https?:$/.test(parsed.protocol) || parsed.username || parsed.password) {
    return fields.error(at, "wrong-value", "Write an http or https URL.");
  }
  if (url !== written.trim()) {
    const fix = 'It was left out. Send it in "headers".';
    server.obstruct(at, "possible-secret", "Its URL holds a credential.", fix);
  }
  if (seemsSecret(url.replace(/^[^/]*\/\/[^/?#]*/, "")) || repeatsValue(url, headers)) {
    const fix = 'Move it to "headers", before you commit a set.';
    server.obstruct(at, "possible-secret", "Its URL seems to hold a secret.", fix);
  }
  return url;
}
