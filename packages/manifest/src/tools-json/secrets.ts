import type { DeclaredSecret, FieldPath, JsonObject, JsonValue, NetworkRule } from "@crystal-tools/contract/runner";
import { didYouMean, isJsonObject, listOf } from "@crystal-tools/schema";
import { type Fields, keyIdentity, quietFields, restricts, spellingOf } from "../fields.ts";
import { isHeaderName, isVariableName } from "../names.ts";
import { quoteIfNeeded } from "../text/quote.ts";
import { parseNetworkRule, readVariableNames } from "./permissions.ts";
import { toolEntries } from "./tool-entries.ts";

const ENTRY_KEYS = ["from", "optional", "hosts", "headers", "query"] as const;
/** `$TOKEN` or `A,B` would keep a variable of that very name from other sets, and not the one that was meant. */
const NOT_BARE = /[$%{},;]/;

/** What a name in the array form means. */
export function plainSecret(name: string): DeclaredSecret {
  return { name, from: name, optional: false, headers: [], query: [] };
}

/** The one reader of a `tools.json`'s secrets: `secrets` in either form, and `oauth.clientSecret`. A fault fails `fields`. */
export function readSecrets(fields: Fields): readonly DeclaredSecret[] | undefined {
  const own = readEitherForm(fields);
  const oauth = fields.peek("oauth");
  const client = isJsonObject(oauth) && quietFields(oauth, ["clientSecret"]).string("clientSecret");
  const all = [
    ...(own ?? []),
    ...(client && isVariableName(client) ? [plainSecret(client)] : []),
    ...readFromTools(fields),
  ];
  const distinct = [...Map.groupBy(all, ({ name }) => name).values()].flatMap(([first]) => first ?? []);
  return all.length > 0 ? distinct : own;
}

function readEitherForm(fields: Fields): DeclaredSecret[] | undefined {
  const written = fields.raw("secrets");
  return isJsonObject(written)
    ? Object.entries(written).flatMap(([name, entry]) => readEntry(fields, name, entry) ?? [])
    : readSecretNames(fields)?.map(plainSecret);
}

/** Ignoring these would hand them to every other set. They are optional, since the set's other tools may not need them. */
function readFromTools(fields: Fields): DeclaredSecret[] {
  return toolEntries(fields.written).flatMap(({ values, at }) => {
    const key = spellingOf(values, "secrets");
    const secrets = key && values[key];
    const tool = secrets && restricts(key, secrets) && fields.nested(at, { [key]: secrets }, ["secrets"]);
    if (!tool) return [];
    const message = 'Taken as secrets of the whole set. Move "secrets" to the top of the manifest.';
    tool.report({ level: "warning", code: "set-only-key", message, at: tool.at("secrets") });
    const declared = Array.isArray(secrets) ? namesMeant(secrets).map(plainSecret) : (readEitherForm(tool) ?? []);
    return declared.map((secret) => ({ ...secret, optional: true }));
  });
}

/** The variables that a list was meant to name, however it writes them. It refuses nothing, so no tool is lost to it. */
export function namesMeant(secrets: JsonValue | undefined): string[] {
  const texts = listOf(secrets).filter((written) => typeof written === "string");
  return texts.flatMap((written) =>
    written
      // A value or a default may be the secret itself.
      .replace(/(=|:-).*/s, "")
      .replace(/(?<=[${] ?)(env|input|secrets)[.:]/gi, "")
      .split(NOT_BARE)
      // In a sentence, only capitals tell a name.
      .flatMap((part) => (isVariableName(part.trim()) ? part.trim() : (part.match(/\b[A-Z_][A-Z\d_]+\b/g) ?? []))),
  );
}

/** The array form, which is the only one in `tools.toml`. */
export function readSecretNames(fields: Fields): readonly string[] | undefined {
  return readVariableNames(fields, "secrets")?.flatMap((name, index) => {
    const meant = isVariableName(name) && NOT_BARE.test(name) ? namesMeant([name]) : [];
    if (meant.length === 0) return name;
    const message = `Read as ${meant.map((one) => `"${one}"`).join(", ")}. Write it that way.`;
    fields.report({ level: "warning", code: "wrong-value", message, at: fields.at("secrets", index) });
    return meant;
  });
}

/** The same, for whoever comes after the reader that reported their faults. */
export function secretsIn(manifest: JsonObject): readonly DeclaredSecret[] | undefined {
  return readSecrets(quietFields(manifest, ["secrets"]));
}

/** No message quotes a value that could be the secret itself. */
function readEntry(fields: Fields, name: string, written: JsonValue): DeclaredSecret | undefined {
  const at = fields.at("secrets", name);
  if (!isVariableName(name)) {
    const message = "One of these keys is not the name of a variable. Write each name in full, with no value.";
    return fields.error(fields.at("secrets"), "wrong-value", message);
  }
  const entry = isJsonObject(written) ? fields.nested(at, knownKeysOf(fields, at, written), ENTRY_KEYS) : undefined;
  if (!entry) {
    const fix = `A value never goes in a manifest: store it with crystal-tools secrets set ${quoteIfNeeded(name)}`;
    return fields.error(at, "wrong-type", `Write an object, such as {} or { "from": "OTHER_NAME" }. ${fix}`);
  }

  const from = entry.string("from") ?? name;
  if (!isVariableName(from)) {
    entry.error(entry.at("from"), "wrong-value", "Write the name of a variable, with no value.");
  }
  if (isVariableName(from) && NOT_BARE.test(from)) {
    entry.error(
      entry.has("from") ? entry.at("from") : at,
      "wrong-value",
      "Write one name, with no $, braces or commas.",
    );
  }
  for (const key of ["headers", "query"] as const) {
    if (!entry.has(key) || entry.has("hosts")) continue;
    entry.error(entry.at(key), "missing-field", 'This needs "hosts", or the tool would hold the value. Add them.');
  }
  return {
    name,
    from,
    optional: entry.boolean("optional") ?? false,
    ...(entry.has("hosts") && { hosts: readHosts(entry) }),
    headers: readList(entry, "headers", 'the name of a header, such as "X-Api-Key"', isHeaderName),
    query: readList(entry, "query", 'the name of a query parameter, such as "key"', (text) => text !== ""),
  };
}

/** Elsewhere an unknown or null key is ignored. Here the set would run without what its author counted on. */
function knownKeysOf(fields: Fields, at: FieldPath, entry: JsonObject): JsonObject {
  const kept = Object.entries(entry).filter(([key, value]) => {
    if (!ENTRY_KEYS.some((known) => known === keyIdentity(key))) {
      const message = `A secret has only the keys ${ENTRY_KEYS.join(", ")}.${didYouMean(key, ENTRY_KEYS)}`;
      return fields.error([...at, key], "unknown-key", message);
    }
    return value !== null || fields.error([...at, key], "wrong-type", "Give this a value, or leave it out.");
  });
  return Object.fromEntries(kept);
}

function readHosts(entry: Fields): NetworkRule[] {
  const hosts = entry.strings("hosts");
  if (hosts?.length === 0) entry.error(entry.at("hosts"), "wrong-value", 'Name a host, such as "api.github.com".');
  return (hosts ?? []).flatMap((written, index) => {
    const rule = parseNetworkRule(written);
    if (typeof rule !== "string" && !rule.anyHost && !rule.tcp) return rule;
    const message = `A secret cannot go to "${written}". Write "host", "host:port" or "*.domain", with no scheme or path.`;
    return entry.error(entry.at("hosts", index), "wrong-value", message) ?? [];
  });
}

function readList(entry: Fields, key: string, expected: string, isSound: (text: string) => boolean): readonly string[] {
  const items = entry.strings(key) ?? [];
  const index = items.findIndex((item) => !isSound(item));
  if (index >= 0) entry.error(entry.at(key, index), "wrong-value", `Write only ${expected}.`);
  return items;
}
