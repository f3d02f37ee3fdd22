import type { Awaitable, JsonObject, JsonValue } from "@crystal-tools/contract/runner";
import type { RuleProperty, RuleTool } from "@crystal-tools/policy/rules";
import { defaultOf, Outline } from "@crystal-tools/schema";
import type { Validator } from "@crystal-tools/schema/validation";
import type { RuleSubject } from "../types.ts";

/** Keyed by the rule's own schema, so an entry goes when its rule does. */
const validators = new WeakMap<JsonObject, Validator>();

export function ruleTool({ schema, pathArguments = [], fillsDefaults = false, ...facts }: RuleSubject): RuleTool {
  const outline = Outline.of(schema);
  const propertyOf = (name: string): RuleProperty => ({
    isPath: pathArguments.includes(name),
    default: defaultOf(schema, name),
    branchDefaults: outline.member(name).parts.map((part) => part.default ?? null),
  });
  const properties = new Map(outline.propertyNames().map((name) => [name, propertyOf(name)]));
  return { ...facts, fillsDefaults, properties };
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
