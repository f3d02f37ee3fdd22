import type { Awaitable, JsonObject, JsonValue } from "@crystal-tools/contract/runner";
import type { ErrorObject } from "ajv";
import { measure } from "../json/measure.ts";
import { References } from "../structure/references.ts";
import { Budget } from "./budget.ts";
import { Compiler } from "./compiler.ts";
import { withinSlice } from "./slice.ts";
import { safeLength } from "./worst-case.ts";

/** Past this many values, a list of every error could take more memory than the value does. */
const MANY = 30_000;

/** A value as ajv needs it, with no exact integers in it, beside the JSON that it was read from. */
export interface Plain {
  readonly value: JsonValue;
  readonly json: string;
}

export function plain(value: JsonValue): Plain {
  // A string may be long, and is about as long as its JSON.
  if (typeof value === "string") return { value, json: value };
  const json = JSON.stringify(value);
  return { value: typeof value === "object" ? (JSON.parse(json) as JsonValue) : value, json };
}

/**
 * Checks values against a schema or any part of it, and never holds the event loop. A check that is sure to be quick
 * simply runs. Any other gets one slice of time on this thread, and then starts again on a thread of its own.
 */
export class Checker {
  readonly references: References;
  readonly #root: JsonObject;
  readonly #findsAll: Compiler;
  #findsFirst: Compiler | undefined;
  readonly #safeLengths = new Map<JsonValue, number>();

  /** Throws if the schema does not compile. */
  constructor(root: JsonObject) {
    this.#root = root;
    this.references = new References(root);
    this.#findsAll = new Compiler(root, this.references, true);
    this.#findsAll.compile(root);
  }

  /** Answers at once if the check is sure to be quick. Otherwise it rejects with `OutOfTime` when the budget runs out. */
  errors(part: JsonValue, { value, json }: Plain, budget?: Budget): Awaitable<ErrorObject[]> {
    const hasMany = json.length > MANY && typeof value === "object" && measure(json, MANY).values > MANY;
    const compiler = hasMany ? (this.#findsFirst ??= new Compiler(this.#root, this.references, false)) : this.#findsAll;
    const check = compiler.compile(part);
    const run = (): ErrorObject[] => (check(value) ? [] : (check.errors ?? []));

    if (!this.#safeLengths.has(part)) this.#safeLengths.set(part, safeLength(part, this.references));
    if (json.length < (this.#safeLengths.get(part) ?? 0)) return run();

    return withinSlice(run, budget?.caller).then(async (finished) => {
      if (finished) return finished.result;
      const { checkOnThread } = await import("./thread.ts");
      const text = typeof value === "string" ? JSON.stringify(value) : json;
      return checkOnThread(compiler.ajv, check, text, budget ?? new Budget());
    });
  }
}
