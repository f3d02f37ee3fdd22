import { environmentOf, type OpenContext } from "@crystal-tools/contract/runner";
import { createRedactor } from "@crystal-tools/output";
import type { Connection } from "./client/connection.ts";
import type { Launch } from "./endpoint/endpoint.ts";
import type { Era } from "./lock/definition.ts";

/** Makes a connection that has yet to start. `secrets` are the names that the set declares. */
export async function connect(
  launch: Launch,
  era: Era,
  secrets: readonly string[],
  context: OpenContext,
): Promise<Connection> {
  const { Connection } = await import("./client/connection.ts");
  const env = environmentOf(context);
  const redactor = createRedactor([...launch.secrets, ...secrets.flatMap((name) => env[name] ?? [])]);
  return new Connection(await launch.transport(), era, redactor);
}
