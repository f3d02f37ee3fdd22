import { createContext, Script } from "node:vm";
import type { JsonObject, JsonValue } from "@crystal-tools/contract/runner";
import type { ErrorObject, ValidateFunction } from "ajv";
import type { ReadArguments } from "../json/arguments.ts";
import { References } from "../structure/references.ts";
import { Compiler } from "./compiler.ts";
import { describeErrors, pathOf } from "./describe-errors.ts";

/** Under the one second that is promised, to leave time for reading the arguments and wording the answer. */
const BUDGET_MS = 700;
/** Past this many values, a list of every error could take more memory than the arguments do. */
const MANY = 30_000;
/** Keywords that can take more than linear time. Without them, the cost of a time limit is spared. */
const MAY_STALL = /"(pattern|patternProperties|uniqueItems|\$ref|\$dynamicRef|\$recursiveRef)":/;

const compile = (schema: JsonObject, allErrors: boolean): ValidateFunction =>
  new Compiler(schema, new References(schema), allErrors).compile(schema);

export type Validation = { readonly arguments: JsonObject } | { readonly invalid: string };

/** Validates arguments against one schema. */
export class BlockingValidator {
  readonly #schema: JsonObject;
  readonly #mayStall: boolean;
  readonly #findsAll: ValidateFunction;
  #findsFirst: ValidateFunction | undefined;

  /** Throws if the schema does not compile. */
  constructor(schema: JsonObject) {
    this.#schema = schema;
    this.#mayStall = MAY_STALL.test(JSON.stringify(schema));
    this.#findsAll = compile(schema, true);
  }

  /** With `nullIsAbsent`, leaves out each optional property whose `null` the schema refuses. */
  validate({ values, text, hasExact }: ReadArguments, nullIsAbsent: boolean): Validation {
    const plain = hasExact ? (JSON.parse(JSON.stringify(values)) as JsonObject) : values;
    const hasMany = text.length > MANY && countValues(plain) > MANY;
    const check = hasMany ? (this.#findsFirst ??= compile(this.#schema, false)) : this.#findsAll;
    const work = (): Validation => {
      const absent: string[] = [];
      for (let remaining = plain; !check(remaining); remaining = without(plain, absent)) {
        const errors = check.errors ?? [];
        const refused = nullIsAbsent ? errors.flatMap((error) => this.#optionalNull(error, values)) : [];
        if (refused.length === 0) {
          return {
            invalid: `The arguments do not fit the tool's schema:\n${describeErrors(errors, this.#schema, "the arguments")}`,
          };
        }
        for (const name of refused) absent.push(name);
      }
      return { arguments: without(values, absent) };
    };
    // Where only the first error is found, each refused null takes another pass.
    const mayStall = this.#mayStall || (hasMany && Object.values(plain).includes(null));
    try {
      return mayStall ? withinBudget(work) : work();
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") {
        return { invalid: `Validation failed: ${(error as Error).message}` };
      }
      return {
        invalid:
          "Validation was stopped at its limit of one second: a schema pattern backtracks, or there are too many values.",
      };
    }
  }

  #optionalNull(error: ErrorObject, values: JsonObject): string[] {
    const [name, below] = pathOf(error);
    const { required } = this.#schema;
    if (name === undefined || below !== undefined || values[name] !== null) return [];
    return Array.isArray(required) && required.includes(name) ? [] : [name];
  }
}

function countValues(value: JsonValue): number {
  if (typeof value !== "object" || value === null) return 1;
  const children: readonly JsonValue[] = Array.isArray(value) ? value : Object.values(value);
  return children.reduce<number>((count, child) => count + countValues(child), 1);
}

function without(values: JsonObject, names: readonly string[]): JsonObject {
  if (names.length === 0) return values;
  const dropped = new Set(names);
  return Object.fromEntries(Object.entries(values).filter(([name]) => !dropped.has(name)));
}

// Holds nothing between calls, so hosts can share it.
let stage: { script: Script; globals: { work?: () => unknown } } | undefined;

/** A script's timeout is the one thing that can interrupt a regular expression on this thread. */
function withinBudget<T>(work: () => T): T {
  stage ??= { script: new Script("work()"), globals: createContext({}) };
  stage.globals.work = work;
  try {
    return stage.script.runInContext(stage.globals, { timeout: BUDGET_MS }) as T;
  } finally {
    stage.globals.work = undefined;
  }
}
