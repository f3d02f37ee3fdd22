import type { Finding, JsonObject, JsonValue, Problem } from "@crystal-tools/contract/runner";
import { argumentOf, type Parameter, valueAsText } from "@crystal-tools/manifest/toml";
import { isNumber } from "../is-number.ts";
import type { Exposure } from "./flow.ts";

const PLAIN = /^[\w.,:/@=+-]*$/;
const PLAIN_IN_WORDS = "letters, digits and _.,:/@=+-";
const NUMBER = /^-?\d+(?:\.\d+)?$/;

/** The rules that make this call privileged. A reason names the parameter, and never repeats its value. */
export function rate(
  exposures: readonly Exposure[],
  args: JsonObject,
  parameters: ReadonlyMap<string, Parameter>,
): Finding[] {
  const reasons = new Set<string>();
  for (const [name, ofName] of Map.groupBy(exposures, (exposure) => exposure.name)) {
    const value = describe(argumentOf(args, name), parameters.get(name));
    for (const exposure of ofName) {
      const reason = reasonFor(exposure, value);
      if (reason) reasons.add(`"${name}" ${reason}`);
    }
  }
  return [...reasons].map((reason) => ({ risk: "privileged", reason }));
}

/** What an author should know about the roles that values have in any call. */
export function adviseOn(exposures: readonly Exposure[]): Problem[] {
  const problems = new Map<string, Problem>();
  const advise = (code: string, message: string): unknown => problems.set(message, { level: "advice", code, message });
  for (const { name, role, command } of exposures) {
    if (role === "name") {
      advise("value-as-command", `{{${name}}} names a command, so every call is privileged. Write the name itself.`);
    } else if (role === "program") {
      advise(
        "value-in-program",
        `{{${name}}} is inside program text for ${command}, where quoting cannot protect it, so a call is privileged ` +
          `unless the value is only ${PLAIN_IN_WORDS}. Pass it as an argument, or read $OPENCRABS_PARAMS.`,
      );
    }
  }
  return [...problems.values()];
}

interface Value {
  readonly plain: boolean;
  /** It is a number, or the author listed it in the parameter's `enum`. */
  readonly mayStartWithDash: boolean;
}

function describe(value: JsonValue | undefined, parameter: Parameter | undefined): Value {
  const allowed = new Set(parameter?.enum?.map(valueAsText));
  const items: readonly JsonValue[] = Array.isArray(value) ? value : [value ?? null];
  return {
    plain: PLAIN.test(valueAsText(value)),
    mayStartWithDash: items.every((item) => isNumber(item) || allowed.has(valueAsText(item))),
  };
}

function reasonFor({ role, text, command }: Exposure, { plain, mayStartWithDash }: Value): string | undefined {
  switch (role) {
    case "name":
      return "is the name of a command to run";
    case "program":
      return plain ? undefined : `is inside program text for ${command}, and is not only ${PLAIN_IN_WORDS}`;
    case "arithmetic":
      return text === "" || NUMBER.test(text) ? undefined : "is evaluated as arithmetic, and is not a number";
    case "argument":
    case "fields": {
      const dashed = role === "argument" ? text.startsWith("-") : /(?:^|\s)-/.test(text);
      const isOption = dashed && !mayStartWithDash && !NUMBER.test(text);
      return isOption ? "starts a word with a dash, so the program may take it for an option" : undefined;
    }
  }
}
