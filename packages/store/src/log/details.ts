import type { JsonObject, JsonValue } from "@crystal-tools/contract/runner";
import { readArguments } from "@crystal-tools/schema";
import { cutArguments } from "./cut-arguments.ts";
import type { LoggedCall } from "./logged-call.ts";
import { type Redactor, textRedactor } from "./redact.ts";
import { withoutSensitive } from "./sensitive.ts";

const OUTPUT_LENGTH = 2000;
/** A call with thousands of paths has a reason for each. */
const MAX_REASONS = 50;
const REASON_LENGTH = 1000;

export interface DetailedCall {
  /** The tool's. Without one nothing says which arguments are passwords, so none are kept. */
  readonly schema?: JsonObject;
  /** What the tool receives, or for an invalid call whatever the request held. */
  readonly arguments: unknown;
  readonly reasons: readonly string[];
  /** The result's text, if the call did not succeed. */
  readonly output?: string;
}

/** What the `details` setting adds to a line. `redactorWith` hides the declared secrets, and these texts too. */
export function callDetails(
  { schema, arguments: given, reasons, output }: DetailedCall,
  redactorWith: (texts: readonly string[]) => Redactor,
): Pick<LoggedCall, "arguments" | "argumentsCut" | "reasons" | "output"> {
  const { kept, removed = [] } = schema ? keptArguments(given, schema, redactorWith([])) : {};
  const redactor = redactorWith(removed);
  const redact = textRedactor(redactor, removed);

  const shown = reasons.slice(0, MAX_REASONS).map((reason) => redact(reason).slice(0, REASON_LENGTH));
  return {
    ...(kept !== undefined && cutArguments(redactor.json(kept))),
    reasons: reasons.length > MAX_REASONS ? [...shown, `[${reasons.length - MAX_REASONS} more left out]`] : shown,
    ...(output !== undefined && { output: redact(output).slice(-OUTPUT_LENGTH).toWellFormed() }),
  };
}

function keptArguments(
  given: unknown,
  schema: JsonObject,
  secrets: Redactor,
): { kept?: JsonValue; removed: readonly string[] } {
  const read = readArguments(given, true);
  if ("values" in read) return withoutSensitive(read.values, schema);
  // Text that is no JSON object stays text, and anything else that is not one is left out.
  if (typeof given !== "string") return { removed: [] };
  const { kept, removed } = withoutSensitive(given, schema);
  // A syntax error quotes the text around it, which may be half of a secret.
  const holdsSecret = removed.length > 0 || secrets.json(given) !== given;
  return { kept, removed: holdsSecret ? [...removed, read.invalid] : [] };
}
