import type { Declaration, FieldPath, JsonObject, JsonValue, Note } from "@crystal-tools/contract/runner";
import { Fields, isJsonObject, readJsonDocument } from "@crystal-tools/manifest";
import { convertProgram } from "./program.ts";
import { convertRemote, URL_KEYS } from "./remote.ts";

export interface ImportedServer {
  readonly name: string;
  readonly manifest: JsonObject;
  readonly secrets: readonly string[];
}

/** Where clients keep their servers: most of them, VS Code's `mcp.json`, and its `settings.json`. */
const PLACES: readonly (readonly string[])[] = [["mcpServers"], ["servers"], ["mcp", "servers"]];

const KEYS = ["type", "command", "args", "env", "envFile", "cwd", "headers", "disabled", ...URL_KEYS] as const;
/** Gemini CLI and Cline limit a server's tools. Losing such a list would offer what was withheld. */
const LISTS = { includeTools: "include", excludeTools: "exclude", disabledTools: "exclude" } as const;

/** Reads a client's JSON configuration. A server with an error is left out. No note quotes a variable or a header. */
export function readServers(
  content: Uint8Array,
  file: string,
  workspace: string,
): { servers: ImportedServer[]; notes: Note[] } {
  const notes: Note[] = [];
  const document = readJsonDocument(content, { file, report: (note) => notes.push(withoutQuote(note)) });
  if (!document) return { servers: [], notes };

  const entries = PLACES.flatMap((place) => {
    const table = place.reduce<JsonValue | undefined>(
      (at, key) => (isJsonObject(at) ? at[key] : undefined),
      document.fields,
    );
    return Object.entries(isJsonObject(table) ? table : {}).map(([name, entry]) => ({
      name,
      entry,
      at: [...place, name],
    }));
  });
  if (entries.length === 0) {
    const message = 'This file has no server under "mcpServers" or "servers". Give a client\'s MCP configuration.';
    document.report({ level: "error", code: "no-servers", message });
  }
  const servers = entries.flatMap(
    ({ name, entry, at }) => convert(document, setName(name), entry, at, workspace) ?? [],
  );
  return { servers, notes };
}

/** The word at which the JSON goes wrong may be a secret that lacks a quotation mark. */
function withoutQuote(note: Note): Note {
  return note.code === "syntax" ? { ...note, message: note.message.replace(/ at ".*"\S*\. /s, " here. ") } : note;
}

function convert(
  document: Declaration,
  name: string,
  entry: JsonValue,
  at: FieldPath,
  workspace: string,
): ImportedServer | undefined {
  const fields = new Fields(document, []).nested(at, entry, [...KEYS, ...Object.keys(LISTS)]);
  if (!fields) return undefined;
  const isRemote = !fields.has("command") && URL_KEYS.some((key) => fields.has(key));
  const converted = isRemote ? convertRemote(fields, name) : convertProgram(fields, workspace);

  const manifest: Record<string, JsonValue> = { runner: "mcp", ...converted };
  for (const [theirs, ours] of Object.entries(LISTS)) {
    const names = fields.strings(theirs);
    if (names) manifest[ours] = [...((manifest[ours] as string[] | undefined) ?? []), ...names];
  }
  if (fields.boolean("disabled") || fields.peek("enabled") === false) manifest.enabled = false;
  return converted && !fields.failed ? { name, manifest, secrets: converted.secrets ?? [] } : undefined;
}

/** A server may be called anything, and a set is a folder. */
function setName(server: string): string {
  const name = server.replace(/[^\w.-]+/g, "-").replace(/^[-.]+|[-.]+$/g, "");
  return (/^[a-z]/i.test(name) ? name : `mcp${name && "-"}${name}`).slice(0, 64);
}
