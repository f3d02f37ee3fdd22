import type { JsonObject, Note } from "@crystal-tools/contract/runner";
import { readServers } from "./read-servers.ts";
import { withSecrets } from "./server.ts";

export interface ImportedServer {
  readonly name: string;
  readonly manifest: JsonObject;
  /** The variables to set, as the host knows them. */
  readonly secrets: readonly string[];
}

/** For `import mcp`: a manifest for each sound entry of an agent's file, with no secret's value in it. */
export function setsForImport(
  content: Uint8Array,
  file: string,
  workspace: string,
  sandbox = false,
): { servers: ImportedServer[]; notes: Note[] } {
  const { fields, servers, ownEntries, notes: found } = readServers(content, file, workspace);
  const notes = [...found];
  for (const keys of ownEntries) {
    const message = `${keys.join(".")}: Skipped. It is crystal-tools itself.`;
    notes.push({ level: "warning", code: "own-server", message, file });
  }
  if (fields && servers.length + ownEntries.length === 0) {
    const message =
      'This file has no server under "mcpServers", "servers", "mcp" or "mcp_servers". Give an agent\'s file.';
    notes.push({ level: "error", code: "no-servers", message, file, line: 1 });
  }
  return {
    servers: servers.flatMap(({ set: name, manifest, secrets }) => {
      if (!manifest) return [];
      const confined = sandbox && manifest.command ? { ...manifest, sandbox } : manifest;
      const needed = secrets.flatMap((secret) => (secret.optional ? [] : (secret.from ?? secret.name)));
      return { name, manifest: withSecrets(confined, secrets), secrets: [...new Set(needed)] };
    }),
    notes,
  };
}
