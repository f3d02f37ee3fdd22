import { type CatalogEntry, portableSchema } from "@crystal-tools/host";
import { portableOutputSchema } from "@crystal-tools/schema/internal";
import { INVALID_PARAMS, type ListToolsResult, ProtocolError, type Tool } from "@modelcontextprotocol/server";
import { MAX_OUTGOING_BYTES, wireSize } from "../wire/limits.ts";

/** Not every client follows a cursor, so there is a second page only when one message cannot hold the catalog. */
export function listTools(
  catalog: readonly CatalogEntry[],
  cursor: string | undefined,
  structured: boolean,
): ListToolsResult {
  // A cursor is the name of the next tool, which a reload cannot shift as it would an index.
  const start = cursor ? catalog.findIndex((entry) => entry.name === cursor) : 0;
  if (start === -1) throw new ProtocolError(INVALID_PARAMS, "The cursor is not in the catalog. List from the start.");

  const tools: Tool[] = [];
  let size = 0;
  for (const entry of catalog.slice(start)) {
    const tool = toTool(structured ? entry : { ...entry, outputSchema: undefined });
    size += wireSize(tool) + 1;
    if (size > MAX_OUTGOING_BYTES && tools.length > 0) return { tools, nextCursor: entry.name };
    tools.push(tool);
  }
  return { tools };
}

function toTool({ name, description, schema, outputSchema, readOnly, title, hints }: CatalogEntry): Tool {
  return {
    name,
    ...(title && { title }),
    description,
    inputSchema: portableSchema(schema) as Tool["inputSchema"],
    ...(outputSchema && { outputSchema: portableOutputSchema(outputSchema) }),
    ...((readOnly || hints) && { annotations: { ...hints, ...(readOnly && { readOnlyHint: true }) } }),
  };
}
