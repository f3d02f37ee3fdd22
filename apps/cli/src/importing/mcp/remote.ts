import type { Fields } from "@crystal-tools/manifest";
import { type Converted, isSystemVariable, privateEntries, seemsSecret, warn } from "./secrets.ts";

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
  const url = readUrl(fields);
  if (url === undefined) return undefined;

  const secrets = new Set<string>();
  const headers = privateEntries(fields, "headers").map(([header, value]) => {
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

function readUrl(fields: Fields): string | undefined {
  const key = URL_KEYS.find((name) => fields.has(name)) ?? "url";
  const at = fields.at(key);
  const written = fields.string(key);
  if (written === undefined) return undefined;
  if (written.includes("${")) {
    warn(fields, at, "not-expanded", "Nothing is expanded in a set's URL. Write the value out in its tools.json.");
    return written;
  }

  const url = URL.parse(written);
  if (!url || !/^https?:$/.test(url.protocol)) return fields.error(at, "wrong-value", "Write an http or https URL.");
  const hasUser = Boolean(url.username || url.password);
  if (hasUser) {
    warn(
      fields,
      at,
      "possible-secret",
      'Its user and password are a secret, and were left out. Send them in "headers".',
    );
    url.username = url.password = "";
  }
  if (seemsSecret(url.pathname + url.search)) {
    const message = 'This seems to hold a secret, and was copied. Before you commit the set, move it to "headers".';
    warn(fields, at, "possible-secret", message);
  }
  return hasUser ? url.href : written;
}
