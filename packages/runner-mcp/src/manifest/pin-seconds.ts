import type { Declaration } from "@crystal-tools/contract/runner";
import { Fields, readTimeout } from "@crystal-tools/manifest";

/** How long `pin` waits for a server, if its set gives no `timeoutSeconds`. */
const DEFAULT_PIN_SECONDS = 120;

/** Every set has `timeoutSeconds`. The host has read it too, and has reported its faults. */
export function readPinSeconds(declaration: Declaration): number {
  const fields = new Fields({ ...declaration, report: () => {} }, ["timeoutSeconds"]);
  const timeout = readTimeout(fields) ?? DEFAULT_PIN_SECONDS;
  return timeout === "unlimited" ? Infinity : timeout;
}
