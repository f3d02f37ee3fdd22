import type { JsonObject } from "@crystal-tools/contract/runner";

export type Dialect = "draft-07" | "2019-09" | "2020-12";

/** The draft that a schema names, 2020-12 if it names none, and nothing for one that we cannot validate. */
export function dialectOf({ $schema }: JsonObject): Dialect | undefined {
  if ($schema === undefined) return "2020-12";
  const name = /^https?:\/\/json-schema\.org\/(?:draft\/)?([\w-]+)\/schema#?$/.exec(
    typeof $schema === "string" ? $schema : "",
  );
  return (["draft-07", "2019-09", "2020-12"] as const).find((dialect) => dialect === name?.[1]);
}

/** Patterns are Unicode where they can be. Many in use, such as `[\w\-\_]`, are legal only without that flag. */
export function compilePattern(pattern: string): RegExp {
  try {
    return new RegExp(pattern, "u");
  } catch {
    return new RegExp(pattern);
  }
}
