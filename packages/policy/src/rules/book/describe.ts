import type { DeclaredRule } from "@crystal-tools/manifest/rules";
import type { CompiledConditions } from "../rule.ts";
import type { Conditions, Expected } from "../types.ts";

/** Each condition and exception in a few words, for a listing. */
export function describeRule(rule: DeclaredRule): string[] {
  return [
    ...describeConditions(rule),
    ...(rule.unless ?? []).map((exception) => `unless ${describeConditions(exception).join(" and ")}`),
    ...(rule.approvers ? [`approvers ${rule.approvers.join(" or ")}`] : []),
  ];
}

export function describeConditions(conditions: Conditions): string[] {
  const { tool, set, caller, readOnly, confined, when, paths } = conditions;
  const names = Object.entries({ tool, set, caller }).flatMap(([key, list]) =>
    list ? `${key} ${list.join(" or ")}` : [],
  );
  const flags = Object.entries({ readOnly, confined }).flatMap(([key, value]) =>
    value === undefined ? [] : `${value ? "" : "not "}${key}`,
  );
  const values = typeof when === "function" ? ["a function"] : [...(when ?? [])].map(describeArgument);
  return [...names, ...flags, ...values, ...(paths ? [describeArgument(["paths", paths])] : [])];
}

/** For a model: the arguments that these exceptions let through, as far as they are plain values and globs. */
export function describeWaysThrough(exceptions: readonly CompiledConditions[]): string[] {
  return exceptions.flatMap(({ written: { when = new Map<string, readonly Expected[]>(), paths } }) => {
    if (typeof when === "function") return [];
    const plain = [...when].map(([property, choices]) => [property, choices.filter((one) => !isSchema(one))] as const);
    if (plain.some(([, choices]) => choices.length === 0)) return [];
    const parts = [...plain, ...(paths ? [["every path", paths] as const] : [])];
    return parts.length > 0 ? parts.map(describeArgument).join(" and ") : [];
  });
}

function describeArgument([name, choices]: readonly [string, readonly Expected[]]): string {
  const words = choices.map((choice) => {
    if (choice === null) return "absent";
    if (typeof choice === "string") return /^[\w.-]+$/.test(choice) ? choice : JSON.stringify(choice);
    return "glob" in choice ? `glob ${choice.glob}` : `schema ${JSON.stringify(choice.schema)}`;
  });
  return `${name} = ${words.join(" or ")}`;
}

function isSchema(choice: Expected): boolean {
  return typeof choice === "object" && choice !== null && "schema" in choice;
}
