import type { Fields } from "@crystal-tools/manifest";
import {
  type Converted,
  type Entries,
  isSystemVariable,
  privateEntries,
  repeatsValue,
  seemsSecret,
  warn,
} from "./secrets.ts";

/** Gemini CLI writes the first, and Windsurf the last. */
export const URL_KEYS = ["httpUrl", "url", "serverUrl"] as const;

/** A header that only names a variable, perhaps after a scheme, as in `Bearer ${TOKEN}`. It holds no value. */
const NAMES_A_VARIABLE = /^((?:Bearer|Basic|Token) )?\$\{(?:env:)?([A-Z_]\w*)\}$/i;

/** A server at a URL. */
export function convertRemote(fields: Fields, set: string): Converted | undefined {
  const type = fields.string("type")?.toLowerCase();
  if (type === "sse" || type === "ws") {
    const message =
      "Only stdio and Streamable HTTP are supported. Most such servers also have a URL that ends in /mcp.";
    return fields.error(fields.at("type"), "unsupported-transport", message);
  }
  const given = privateEntries(fields, "headers");
  const url = readUrl(fields, given);
  if (url === undefined) return undefined;

  const secrets = new Set<string>();
  const headers = given.map(([header, value]) => {
    const [, scheme = "", named] = NAMES_A_VARIABLE.exec(String(value)) ?? [];
    const variable = named ?? `${set}_${header}`.toUpperCase().replace(/\W/g, "_");
    if (!isSystemVariable(variable)) secrets.add(variable);
    if (!named) {
      const message = `Not copied. Put the header's whole value in the variable ${variable}.`;
      warn(fields, fields.at("headers", header), "value-not-copied", message);
    }
    return [header, `${scheme}{{env.${variable}}}`];
  });
  return { url, ...(headers.length > 0 && { headers: Object.fromEntries(headers), secrets: [...secrets] }) };
}

function readUrl(fields: Fields, headers: Entries): string | undefined {
  const key = URL_KEYS.find((name) => fields.has(name)) ?? "url";
  const at = fields.at(key);
  const written = fields.string(key);
  if (written === undefined) return undefined;

  // It is read as text, since a URL with a client's variable in it may not parse.
  const url = written.trim().replace(/^([^/]*\/\/)[^/?#]*@/, "$1");
  const parsed = URL.parse(url);
  if (url.includes("${")) {
    warn(fields, at, "not-expanded", "Nothing is expanded in a set's URL. Write the value out in its tools.json.");
  } else if (!parsed || !/^https?:$/.test(parsed.protocol) || parsed.username || parsed.password) {
    return fields.error(at, "wrong-value", "Write an http or https URL.");
  }
  if (url !== written.trim()) {
    const message = 'Its user and password are a secret, and were left out. Send them in "headers".';
    warn(fields, at, "possible-secret", message);
  }
  if (seemsSecret(url.replace(/^[^/]*\/\/[^/?#]*/, "")) || repeatsValue(url, headers)) {
    const message = 'This seems to hold a secret, and was copied. Before you commit the set, move it to "headers".';
    warn(fields, at, "possible-secret", message);
  }
  return url;
}
