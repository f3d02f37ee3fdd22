import type { Awaitable, JsonObject, JsonValue } from "@crystal-tools/contract/runner";
import { defaultOf, Outline } from "@crystal-tools/schema";
import type { Validator } from "@crystal-tools/schema/validation";
import { defaultsIn } from "../nested.ts";
import type { RuleProperty, RuleTool } from "../types.ts";
import type { RuleSubject } from "./types.ts";

/** Keyed by the rule's own schema, so an entry goes when its rule does. */
const validators = new WeakMap<JsonObject, Validator>();

export function ruleTool(subject: RuleSubject): RuleTool {
  const { schema, pathArguments = [], switches, fillsDefaults = false, ...facts } = subject;
  const whole = Outline.of(schema);
  function propertyOf(name: string): RuleProperty {
    const outline = whole.member(name);
    return {
      isPath: pathArguments.includes(name),
      keepsSection: switches?.get(name),
      default: defaultOf(schema, name),
      branchDefaults: defaultsIn(outline),
      outline,
    };
  }
  const names = [...whole.propertyNames(), ...pathArguments];
  return { ...facts, fillsDefaults, properties: new Map(names.map((name) => [name, propertyOf(name)])) };
}

export function fits(schema: JsonObject, value: JsonValue): Awaitable<boolean | undefined> {
  const known = validators.get(schema);
  if (known) return known.fits(value);
  return import("@crystal-tools/schema/validation").then(({ Validator }) => {
    const validator = validators.get(schema) ?? new Validator(schema);
    validators.set(schema, validator);
    return validator.fits(value);
  });
}
