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

type Details = Pick<LoggedCall, "arguments" | "argumentsCut" | "reasons" | "output">;
type RedactorWith = (texts: readonly string[]) => Redactor;

/**
 * What the `details` setting adds to a line. `redactorWith` hides the declared secrets, and these texts too.
 * @internal
 */
export function callDetails(call: DetailedCall, redactorWith: RedactorWith): Details {
  return detailsOf(call, redactorWith)(call.output);
}

/** Does the work on the arguments once, for both of a call's lines. `isRead` says that they are plain JSON already. */
export function detailsOf(
  { schema, arguments: given, reasons, isRead }: Omit<DetailedCall, "output"> & { readonly isRead?: boolean },
  redactorWith: RedactorWith,
): (output?: string) => Details {
  const { kept, removed = [] } = schema ? keptArguments(given, isRead, schema, redactorWith([])) : {};
  const redactor = redactorWith(removed);
  const redact = textRedactor(redactor, removed);

  const shown = reasons.slice(0, MAX_REASONS).map((reason) => redact(reason).slice(0, REASON_LENGTH));
  const details = {
    ...(kept !== undefined && cutArguments(kept, redactor)),
    reasons: reasons.length > MAX_REASONS ? [...shown, `[${reasons.length - MAX_REASONS} more left out]`] : shown,
  };
  return (output) =>
    output === undefined ? details : { ...details, output: redact(output).slice(-OUTPUT_LENGTH).toWellFormed() };
}

function keptArguments(
  given: unknown,
  isRead: boolean | undefined,
  schema: JsonObject,
  secrets: Redactor,
): { kept?: JsonValue; removed: readonly string[] } {
  const read = isRead ? { values: given as JsonObject } : readArguments(given, true);
  if ("values" in read) return withoutSensitive(read.values, schema);
  // Text that is no JSON object stays text, and anything else that is not one is left out.
  if (typeof given !== "string") return { removed: [] };
  const { kept, removed } = withoutSensitive(given, schema);
  // A syntax error quotes the text around it, which may be half of a secret.
  const holdsSecret = removed.length > 0 || secrets.json(given) !== given;
  return { kept, removed: holdsSecret ? [...removed, read.invalid] : [] };
}
