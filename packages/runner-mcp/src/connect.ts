import { environmentOf, type OpenContext } from "@crystal-tools/contract/runner";
import { createRedactor, type Redactor } from "@crystal-tools/output";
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
  const declared = secrets.flatMap((name) => env[name] ?? []);
  let last: { readonly size: number; readonly redactor: Redactor } | undefined;
  const redactor = (): Redactor => {
    const { size } = launch.secrets;
    if (last?.size !== size) last = { size, redactor: createRedactor([...launch.secrets, ...declared]) };
    return last.redactor;
  };
  return new Connection(await launch.transport(), era, redactor);
}
