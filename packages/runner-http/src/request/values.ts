import type { JsonObject, JsonValue } from "@crystal-tools/contract/runner";
import { argumentOf, type EnvNode, type PlaceholderNode } from "@crystal-tools/manifest/toml";

export type Hole = PlaceholderNode | EnvNode;

/** What fills a request's templates. */
export interface Values {
  /** As sections read them. */
  readonly args: JsonObject;
  /** As placeholders and the query read them. */
  readonly placeholders: JsonObject;
  /** Absent while a call is only being checked: the environment is read once it is approved. */
  readonly env?: ReadonlyMap<string, string>;
}

/** A value that cannot stand where its template puts it. The message never quotes the value. */
export class UnusableValue extends Error {
  override name = "UnusableValue";

  constructor(holes: readonly Hole[], fault: string) {
    const names = holes.map(({ kind, name }) => (kind === "env" ? `the environment variable ${name}` : `"${name}"`));
    super(`The value of ${[...new Set(names)].join(" or ") || "a section"} ${fault}`);
  }
}

/** A variable's value while a call is only being checked. It suits a path, a header and a host alike. */
const ENV_STAND_IN = "0";

export function valueOf({ kind, name }: Hole, { placeholders, env }: Values): JsonValue | undefined {
  return kind === "env" ? (env?.get(name) ?? ENV_STAND_IN) : argumentOf(placeholders, name);
}

export function percentEncode(text: string): string {
  return encodeURIComponent(text.toWellFormed());
}
