import type { JsonObject, JsonValue } from "@crystal-tools/contract/runner";
import { readArguments } from "@crystal-tools/schema";
import { cutArguments } from "./cut-arguments.ts";
import type { LoggedCall } from "./logged-call.ts";
import { REDACTED, withoutSensitive } from "./sensitive.ts";

const OUTPUT_LENGTH = 2000;
/** A call with thousands of paths has a reason for each. */
const MAX_REASONS = 50;
const REASON_LENGTH = 1000;
/** A redactor leaves a shorter secret alone, but a PIN is no less a password. */
const SHORT_LENGTH = 5;

interface Redactor {
  readonly text: (text: string) => string;
  readonly json: (value: JsonValue) => JsonValue;
}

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
  const args = schema && asJson(given);
  const { kept, removed = [] } = schema && args !== undefined ? withoutSensitive(args, schema) : {};
  const redactor = redactorWith(removed);
  const short = wholeWords(removed.filter((text) => text.trim() !== "" && text.trim().length <= SHORT_LENGTH));
  const redact = (text: string): string => (short ? redactor.text(text).replace(short, REDACTED) : redactor.text(text));

  const shown = reasons.slice(0, MAX_REASONS).map((reason) => redact(reason).slice(0, REASON_LENGTH));
  return {
    ...(kept !== undefined && cutArguments(redactor.json(kept))),
    reasons: reasons.length > MAX_REASONS ? [...shown, `[${reasons.length - MAX_REASONS} more left out]`] : shown,
    ...(output !== undefined && { output: redact(output).slice(-OUTPUT_LENGTH).toWellFormed() }),
  };
}

/** Text that is no JSON object stays text, and anything else that is not one is left out. */
function asJson(given: unknown): JsonValue | undefined {
  const read = readArguments(given, true);
  if ("values" in read) return read.values;
  return typeof given === "string" ? given : undefined;
}

function wholeWords(texts: readonly string[]): RegExp | undefined {
  if (texts.length === 0) return undefined;
  const words = [...new Set(texts)].map((text) => RegExp.escape(text.trim()));
  return new RegExp(`(?<![a-zA-Z\\d])(?:${words.join("|")})(?![a-zA-Z\\d])`, "g");
}
