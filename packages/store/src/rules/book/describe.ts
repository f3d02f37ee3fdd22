import type { DeclaredRule } from "@crystal-tools/manifest/rules";

/** Each condition in a few words, for a listing. */
export function describeConditions(rule: DeclaredRule): string[] {
  const names = (["tool", "set", "caller"] as const).flatMap((key) =>
    rule[key] ? `${key} ${rule[key].join(" or ")}` : [],
  );
  const flags = (["readOnly", "confined"] as const).flatMap((key) =>
    rule[key] === undefined ? [] : `${rule[key] ? "" : "not "}${key}`,
  );
  if (typeof rule.when === "function") return [...names, ...flags, "a function"];
  const values = [...(rule.when ?? [])].map(([property, choices]) => {
    const words = choices.map((choice) => {
      if (choice === null) return "absent";
      if (typeof choice === "string") return /^[\w.-]+$/.test(choice) ? choice : JSON.stringify(choice);
      return "glob" in choice ? `glob ${choice.glob}` : `schema ${JSON.stringify(choice.schema)}`;
    });
    return `${property} = ${words.join(" or ")}`;
  });
  return [...names, ...flags, ...values];
}
