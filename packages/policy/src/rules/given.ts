import type { JsonObject, JsonValue } from "@crystal-tools/contract/runner";
import { fold } from "@crystal-tools/files";
import type { RuleCall, RuleTool } from "./types.ts";

/** What a call holds for one property. */
export interface Given {
  readonly value: JsonValue | undefined;
  /**
   * Undeclared values that a program may take for it, which most schemas let through. Go's JSON decoder reads `Force`
   * as `force`, and JavaScript's `Object.assign` makes an object inherit what is under `__proto__`.
   */
  readonly lookalikes: readonly JsonValue[];
  /** Its paths as the caller wrote them. */
  readonly written: readonly string[];
}

export function givenIn({ arguments: args, paths }: RuleCall, { properties }: RuleTool): (name: string) => Given {
  const undeclared = Object.keys(args).filter((key) => !properties.has(key));
  const folded = undeclared.map(fold);
  const inherited = ownValue(args, "__proto__");
  return (name) => {
    const wanted = fold(name);
    const inOtherCase = undeclared.filter((_, at) => folded[at] === wanted).map((key) => ownValue(args, key));
    return {
      value: ownValue(args, name),
      lookalikes: [...inOtherCase, ownValue(inherited, name)].filter((value) => value !== undefined),
      written: paths.filter(({ property }) => property === name).map(({ written }) => written),
    };
  };
}

export function ownValue(object: JsonValue | undefined, key: string): JsonValue | undefined {
  const hasKey = typeof object === "object" && object !== null && Object.hasOwn(object, key);
  return hasKey ? (object as JsonObject)[key] : undefined;
}
