import type { JsonObject, JsonValue } from "@crystal-tools/contract/runner";
import { isInside, realLocation } from "@crystal-tools/files";
import { isJsonObject } from "@crystal-tools/manifest";
import { editTomlTable } from "@crystal-tools/manifest/internal/toml";
import type { AgentServer } from "../agents/server.ts";
import { Draft } from "../staging/draft.ts";
import { failure } from "../work/job.ts";
import { stringsAt, valueAt } from "../work/json-values.ts";
import type { FoundFile } from "./agent-files.ts";
import type { FileChange } from "./backups.ts";

export const OWN_NAME = "crystal-tools";
/** Lists of the only servers that an agent starts: Gemini CLI's, and Claude Code's. */
const ALLOW_LISTS = [["mcp", "allowed"], ["enabledMcpjsonServers"]];

/** Replaces the servers that have moved by one entry, in an agent's file and in the lists that name them. */
export function rewrite(
  file: FoundFile,
  moved: readonly AgentServer[],
  entry: JsonObject,
  workspace: string,
): FileChange[] {
  const draft = new Draft(file.path, file.content);
  const put = (keys: readonly string[], value: JsonObject | undefined): void => {
    if (file.format === "json") return draft.set(keys, value);
    const edited = editTomlTable(draft.content, keys, value);
    if ("error" in edited) throw failure(edited.error);
    draft.content = edited.content;
  };

  const remove = (): void => moved.forEach(({ table, name }) => put([...table, name], undefined));
  // In JSON they go last, so that the table is never empty and keeps its layout.
  if (file.format === "toml") remove();
  const names = new Set<string>();
  for (const table of new Map(moved.map(({ table }) => [JSON.stringify(table), table])).values()) {
    const own = file.ownEntries.find((keys) => JSON.stringify(keys.slice(0, -1)) === JSON.stringify(table));
    const isTaken = valueAt(file.fields, ...table, OWN_NAME) !== undefined;
    const keys = own ?? [...table, isTaken ? `${OWN_NAME}-local` : OWN_NAME];
    const before = own && (valueAt(file.fields, ...own) as JsonObject);
    const after = before ? withVariablesOf(entry, before) : entry;
    if (JSON.stringify(before) !== JSON.stringify(after)) put(keys, after);
    names.add(keys.at(-1) ?? OWN_NAME);
  }
  if (file.format === "json") remove();

  const others = file.settings.filter(({ path }) => isInside(workspace, realLocation(path)));
  // The user's own settings are not ours to edit, and the agent would never start the new entry.
  for (const { path, fields } of file.settings.filter((other) => !others.includes(other))) {
    const allowed = valueAt(fields, "mcp", "allowed");
    if (Array.isArray(allowed) && !allowed.includes(OWN_NAME)) {
      throw failure(`First add "${OWN_NAME}" to mcp.allowed in ${path}.`);
    }
  }
  const drafts = [
    { ...file, draft },
    ...others.map((other) => ({ ...other, draft: new Draft(other.path, other.content) })),
  ];
  return drafts.flatMap(({ path, content, fields, draft }) => {
    for (const keys of file.format === "json" ? ALLOW_LISTS : []) {
      if (moved.some(({ name }) => stringsAt(fields, ...keys).includes(name))) draft.add(keys, [...names]);
    }
    return content.equals(draft.content) ? [] : { path, before: content, after: draft.content };
  });
}

/** An entry that is there stays as it was set up, but must pass on the new sets' variables. */
function withVariablesOf(entry: JsonObject, existing: JsonObject): JsonObject {
  const table = (value: JsonValue | undefined): JsonObject => (isJsonObject(value) ? value : {});
  const names = [...new Set([...stringsAt(existing, "env_vars"), ...stringsAt(entry, "env_vars")])];
  return {
    ...existing,
    ...(isJsonObject(entry.env) && { env: { ...entry.env, ...table(existing.env) } }),
    ...(names.length > 0 && { env_vars: names }),
  };
}
