import type { Environment } from "@crystal-tools/contract/runner";

/**
 * The values for `{{env.NAME}}`, or a message that names one of `needed` that has none. An empty variable counts as
 * unset, because that is how some clients pass on one that they lack.
 */
export function readVariables(
  env: Environment,
  names: readonly string[],
  needed: readonly string[] = names,
): { readonly values: ReadonlyMap<string, string> } | { readonly failure: string } {
  const values = new Map(names.flatMap((name) => (Object.hasOwn(env, name) && env[name] ? [[name, env[name]]] : [])));
  const unset = needed.find((name) => !values.has(name));
  if (unset === undefined) return { values };
  return { failure: `The environment variable ${unset} is not set${env[unset] === "" ? ": it is empty" : ""}.` };
}
