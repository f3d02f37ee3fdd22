import type { Declaration, JsonObject, JsonValue, Note } from "@crystal-tools/contract/runner";
import { realLocation } from "@crystal-tools/files";
import { Fields, isJsonObject, readJsonDocument } from "@crystal-tools/manifest";
import { keyIdentity } from "@crystal-tools/manifest/internal";
import { readTomlDocument } from "@crystal-tools/manifest/internal/toml";
import { valueAt } from "../work/json-values.ts";
import { convertProgram, PROGRAM_KEYS } from "./program.ts";
import { convertRemote, REMOTE_KEYS, URL_KEYS } from "./remote.ts";
import { convertRestrictions, RESTRICTION_KEYS } from "./restrictions.ts";
import { type AgentServer, Conversion } from "./server.ts";

export interface AgentFile {
  readonly format: "json" | "toml";
  /** The whole file. Absent when it cannot be read. */
  readonly fields: JsonObject | undefined;
  readonly servers: readonly AgentServer[];
  /** The keys that lead to each entry that starts crystal-tools itself. */
  readonly ownEntries: readonly (readonly string[])[];
  /** None quotes a variable or a header. */
  readonly notes: readonly Note[];
}

/** Where agents keep their servers: most of them, VS Code's two files, Codex, and OpenCode. */
const TABLES = [["mcpServers"], ["servers"], ["mcp", "servers"], ["mcp_servers"]];
const KEYS = ["type", "transport", "tool_timeout_sec", ...PROGRAM_KEYS, ...REMOTE_KEYS, ...RESTRICTION_KEYS];
const KNOWN = new Set(KEYS.map(keyIdentity));
/** Unknown keys that supply a server's credentials. */
const NEEDED = /helper$|^envfile$|^auth(providertype)?$|^bearertoken$|^targetaudience$/;

/** Reads any agent's file. `settings` are that agent's other files, which may deny some of the tools. */
export function readServers(
  content: Uint8Array,
  file: string,
  workspace: string,
  settings: readonly JsonObject[] = [],
): AgentFile {
  const notes: Note[] = [];
  const options = { file, report: (note: Note) => notes.push(withoutQuote(note)) };
  // A pipe has no name to go by, and no JSON object starts as Codex's tables do.
  const isToml = /\.toml$/i.test(file) || /^\[mcp_servers\b/m.test(Buffer.from(content).toString());
  const format = isToml ? "toml" : "json";
  const document = isToml ? readTomlDocument(content, options) : readJsonDocument(content, options);
  if (!document) return { format, fields: undefined, servers: [], ownEntries: [], notes };

  const servers: AgentServer[] = [];
  const ownEntries: string[][] = [];
  const applying = [document.fields, ...settings].flatMap((each) => [each, ...ofProject(each, workspace)]);
  for (const table of tablesIn(document.fields, workspace)) {
    const project = table[0] === "projects" ? [valueAt(document.fields, ...table.slice(0, 2)) as JsonObject] : [];
    for (const [name, entry] of Object.entries(valueAt(document.fields, ...table) as JsonObject)) {
      if (isBare(table) && !isServer(entry)) continue;
      const server = convert(document, table, name, workspace, [...applying, ...project]);
      if (server === "own") ownEntries.push([...table, name]);
      else servers.push(server);
    }
  }
  return { format, fields: document.fields, servers, ownEntries, notes };
}

/** ~/.claude.json says which servers the user has switched off in each project, wherever they are defined. */
function ofProject({ projects }: JsonObject, workspace: string): JsonObject[] {
  return Object.entries(isJsonObject(projects) ? projects : {}).flatMap(([folder, settings]) =>
    isJsonObject(settings) && realLocation(folder) === workspace ? [settings] : [],
  );
}

function tablesIn(fields: JsonObject, workspace: string): string[][] {
  const hasEntries = (table: readonly string[]): boolean => {
    const entries = valueAt(fields, ...table);
    return isJsonObject(entries) && Object.keys(entries).length > 0 && (!isBare(table) || holdsServer(entries));
  };
  // ~/.claude.json has the servers of every project. Another project's are wanted only if nothing else is.
  const projects = Object.keys(isJsonObject(fields.projects) ? fields.projects : {});
  const ofProjects = (folders: string[]): string[][] => folders.map((folder) => ["projects", folder, "mcpServers"]);
  const choices = [
    [...TABLES, ["mcp"], ...ofProjects(projects.filter((folder) => realLocation(folder) === workspace))],
    ofProjects(projects),
    [[]],
  ];
  return choices.map((tables) => tables.filter(hasEntries)).find((tables) => tables.length > 0) ?? [];
}

/** OpenCode's `mcp`, and the top of a plugin's file, may hold other things too. */
function isBare(table: readonly string[]): boolean {
  return table.length === 0 || table.join() === "mcp";
}

function holdsServer(table: JsonObject): boolean {
  return Object.values(table).some(isServer);
}

function isServer(entry: JsonValue): boolean {
  const isGiven = (key: string): boolean => ![undefined, null].includes(valueAt(entry, key) as null);
  return ["command", ...URL_KEYS].some((key) => isGiven(key) && !isJsonObject(valueAt(entry, key)));
}

/** The word at which the JSON goes wrong may be a secret that lacks a quotation mark. */
function withoutQuote(note: Note): Note {
  return note.code === "syntax" ? { ...note, message: note.message.replace(/ at ".*"\S*\. /s, " here. ") } : note;
}

function convert(
  document: Declaration,
  table: readonly string[],
  name: string,
  workspace: string,
  settings: readonly JsonObject[],
): AgentServer | "own" {
  const place = { name, table, set: setName(name) };
  const wrong = { ...place, manifest: undefined, secrets: [], obstacles: ["Its entry has an error."] };
  const at = [...table, name];
  const fields = new Fields(document, []).nested(at, valueAt(document.fields, ...at), KEYS);
  if (!fields) return wrong;

  const server = new Conversion(fields);
  if (!fields.has("command") && URL_KEYS.some((key) => fields.has(key))) convertRemote(server, place.set);
  else if (convertProgram(server, workspace) === "own") return "own";
  convertRestrictions(server, name, settings);
  const timeout = fields.raw("tool_timeout_sec");
  if (typeof timeout === "number" && timeout >= 1) server.manifest.timeoutSeconds = Math.ceil(timeout);

  for (const key of Object.keys(fields.written).filter((key) => !KNOWN.has(keyIdentity(key)))) {
    if (!NEEDED.test(keyIdentity(key))) server.warn([...at, key], "not-imported", "Not imported.");
    else server.obstruct([...at, key], "not-imported", `A set has no ${key}.`, 'Name what it gives in "secrets".');
  }
  const { manifest, secrets, obstacles } = server;
  return fields.failed ? wrong : { ...place, manifest, secrets, obstacles };
}

/** A server may be called anything, and a set is a folder. */
export function setName(server: string): string {
  const name = server.replace(/[^\w.-]+/g, "-").replace(/^[-.]+|[-.]+$/g, "");
  return (/^[a-z]/i.test(name) ? name : `mcp${name && "-"}${name}`).slice(0, 64);
}
