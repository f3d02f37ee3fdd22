import { portableSchema, type Session } from "@crystal-tools/host";
import type { Schema } from "ai";

/** What a model is told of the active catalog, by name. These schemas check nothing: the host validates. */
export async function declareTools(
  session: Session,
): Promise<[string, { description: string; inputSchema: Schema }][]> {
  const { jsonSchema } = await import("ai");
  return session
    .catalog()
    .map(({ name, description, schema }) => [name, { description, inputSchema: jsonSchema(portableSchema(schema)) }]);
}
