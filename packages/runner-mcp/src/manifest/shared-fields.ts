import type { Declaration } from "@crystal-tools/contract/runner";
import { Fields, readTimeout } from "@crystal-tools/manifest";

/** How long `pin` waits for a server, if its set gives no `timeoutSeconds`. */
const DEFAULT_PIN_SECONDS = 120;

/** Two of the fields that every set has. The host has read them too, and has reported their faults. */
export function readSharedFields(declaration: Declaration): { secrets: readonly string[]; pinSeconds: number } {
  const fields = new Fields({ ...declaration, report: () => {} }, ["secrets", "timeoutSeconds"]);
  const timeout = readTimeout(fields) ?? DEFAULT_PIN_SECONDS;
  return { secrets: fields.strings("secrets") ?? [], pinSeconds: timeout === "unlimited" ? Infinity : timeout };
}
