import type { JsonObject, JsonValue } from "@crystal-tools/contract/runner";
import { isJsonObject } from "@crystal-tools/manifest";
import { stringsAt, valueAt } from "../work/json-values.ts";
import type { Conversion } from "./server.ts";

const INCLUDES = ["includeTools", "enabled_tools", "tools"];
const EXCLUDES = ["excludeTools", "disabledTools", "disabled_tools"];
export const RESTRICTION_KEYS: readonly string[] = [
  ...INCLUDES,
  ...EXCLUDES,
  "disabled",
  "enabled",
  "exposure",
  "toolExposure",
  "sandboxEnabled",
  "sandbox",
];

function keysWhere(table: JsonValue | undefined, test: (value: JsonValue) => boolean): string[] {
  return Object.entries(isJsonObject(table) ? table : {}).flatMap(([key, value]) => (test(value) ? key : []));
}

/** Losing one of these would offer what was withheld. `settings` are the file itself, and the agent's others. */
export function convertRestrictions(server: Conversion, name: string, settings: readonly JsonObject[]): void {
  const { fields, manifest } = server;
  // Codex's `tools` is a table of settings for each tool.
  const perTool = isJsonObject(fields.raw("tools")) ? fields.object("tools") : undefined;
  const isOff = (value: JsonValue): boolean => value === false || valueAt(value, "enabled") === false;
  const exposure = fields.object("toolExposure");
  const lists = INCLUDES.map((key) => (key === "tools" && perTool ? undefined : fields.strings(key)));
  if (fields.string("exposure") === "hidden") lists.push(keysWhere(exposure, (value) => value !== "hidden"));
  const [first, ...others] = lists.filter((list) => list !== undefined).filter((list) => !list.includes("*"));
  const include = first?.filter((tool) => others.every((list) => list.includes(tool)));
  const exclude = [
    ...EXCLUDES.flatMap((key) => fields.strings(key) ?? []),
    ...keysWhere(perTool, isOff),
    ...keysWhere(exposure, (value) => value === "hidden"),
    ...settings.flatMap((file) => deniedTools(file, name)),
  ];
  for (const tool of keysWhere(perTool, (value) => !isOff(value))) {
    server.warn(fields.at("tools", tool), "not-imported", "Not imported. To ask before a tool, write a rule.");
  }

  if (include) manifest.include = include;
  if (exclude.length > 0) manifest.exclude = [...new Set(exclude)];
  const isDisabled = fields.boolean("disabled") || fields.boolean("enabled") === false || exclude.includes("*");
  if (isDisabled || include?.length === 0 || settings.some((file) => shuns(file, name))) manifest.enabled = false;
  if (fields.boolean("sandboxEnabled") && manifest.command) {
    convertSandbox(server, fields.raw("sandbox") ?? settings[0]?.sandbox);
  }
}

/** Gemini CLI's two lists, and Claude Code's. */
function shuns(settings: JsonObject, server: string): boolean {
  const lists = [["mcp", "excluded"], ["disabledMcpjsonServers"], ["disabledMcpServers"]];
  const isListed = (keys: string[]): boolean => stringsAt(settings, ...keys).includes(server);
  return lists.some(isListed) || (valueAt(settings, "mcp", "allowed") !== undefined && !isListed(["mcp", "allowed"]));
}

/** An agent's own permissions name a tool by its server. Gives patterns for the tool's name alone. */
function deniedTools(settings: JsonObject, server: string): string[] {
  const plain = server.replace(/[^\w-]/g, "_");
  const gemini = [...stringsAt(settings, "excludeTools"), ...stringsAt(settings, "tools", "exclude")];
  // Each of OpenCode's agents has denials of its own. One that starts with `*` names no server, so it goes on applying.
  const ofAgents = Object.values(isJsonObject(settings.agent) ? settings.agent : {}).flatMap(deniedByOpenCode);
  const openCode = [...deniedByOpenCode(settings), ...ofAgents.filter((pattern) => !pattern.startsWith("*"))];
  const denied = stringsAt(settings, "permissions", "deny");
  const claudeCode = denied.map((rule) => rule.replace(/\(.*/s, ""));
  const cursor = denied.flatMap((rule) => /^Mcp\((.*)\)$/.exec(rule)?.[1] ?? []);
  return [
    ...(claudeCode.includes(`mcp__${plain}`) ? ["*"] : []),
    ...after(`mcp__${plain}__`, claudeCode),
    ...after(`${server}:`, cursor),
    ...after(`${plain}__`, gemini),
    ...after(`mcp_${plain}_`, gemini),
    ...after(`${plain}_`, openCode),
  ];
}

function deniedByOpenCode(settings: JsonValue): string[] {
  return [
    ...keysWhere(valueAt(settings, "tools"), (value) => value === false),
    ...keysWhere(valueAt(settings, "permission"), (value) => (valueAt(value, "*") ?? value) === "deny"),
  ];
}

/** What is left of each pattern that can match a name with this prefix. Where a `*` covers it, that errs on more. */
function after(prefix: string, patterns: readonly string[]): string[] {
  return patterns.flatMap((pattern) => {
    if (pattern.startsWith(prefix)) return pattern.slice(prefix.length);
    const [, head, tail] = /^([^*]*)\*[_:]*(.*)$/s.exec(pattern) ?? [];
    return head !== undefined && prefix.startsWith(head) ? `*${tail}`.replace("**", "*") : [];
  });
}

/** VS Code's sandbox, with what it opens. */
function convertSandbox(server: Conversion, sandbox: JsonValue | undefined): void {
  const network = stringsAt(sandbox, "network", "allowedDomains");
  const write = stringsAt(sandbox, "filesystem", "allowWrite")
    .map((folder) => folder.replace(/^\$\{userHome\}/, "~"))
    .filter((folder) => !folder.startsWith("${"));
  server.manifest.sandbox = true;
  if (network.length + write.length > 0) server.manifest.permissions = { network, ...(write.length > 0 && { write }) };
  const denials = [
    ["network", "deniedDomains"],
    ["filesystem", "denyRead"],
    ["filesystem", "denyWrite"],
  ];
  for (const keys of denials.filter((keys) => stringsAt(sandbox, ...keys).length > 0)) {
    const reason = `Its sandbox has ${keys[1]}, which a set has not.`;
    server.obstruct(server.fields.at("sandboxEnabled"), "not-imported", reason, "Protect such paths in rules.json.");
  }
}
