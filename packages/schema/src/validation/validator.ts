import type { Awaitable, JsonObject, JsonValue } from "@crystal-tools/contract/runner";
import type { ErrorObject } from "ajv";
import type { ReadArguments } from "../json/arguments.ts";
import { withDefaults } from "../repair/defaults.ts";
import { repairArguments } from "../repair/repair.ts";
import type { Walk } from "../repair/walk.ts";
import { upgradeDraft04 } from "../structure/dialect.ts";
import { Outline } from "../structure/outline.ts";
import { without } from "../structure/subschemas.ts";
import { Budget, OutOfTime } from "./budget.ts";
import { Checker, plain } from "./checker.ts";
import { describeErrors } from "./describe-errors.ts";

/** Gemini CLI adds this property to every tool's schema, and then sends it. */
const STRAY_PROPERTY = "wait_for_previous";

export interface ValidateOptions {
  /** Leave out an optional property whose `null` the schema refuses. True by default. */
  readonly nullIsAbsent?: boolean;
  /** Give an absent property its schema's `default`. */
  readonly applyDefaults?: boolean;
  /** Any value that stands for whose call it is. Callers take turns at slow checks. */
  readonly caller?: unknown;
}

export type Validation =
  /** `repaired` says that they differ from those given by more than defaults. */
  { readonly arguments: JsonObject; readonly repaired: boolean } | { readonly invalid: string };

/** Validates values against one schema. No method rejects, holds the event loop, or works for over a second. */
export class Validator {
  readonly #schema: JsonObject;
  readonly #checker: Checker;

  /** Throws if the schema does not compile. One that `checkSchema` passes does. */
  constructor(schema: JsonObject) {
    this.#schema = upgradeDraft04(schema);
    this.#checker = new Checker(this.#schema);
  }

  /** Gives a call's arguments as they are if they fit, else repaired if that makes them fit, else what is wrong. */
  validate(read: ReadArguments, options: ValidateOptions = {}): Promise<Validation> {
    return this.#validate(read, options).catch((error: unknown) => ({ invalid: describeFailure(error) }));
  }

  /** Says why a tool's `data` does not fit its `outputSchema`, if it does not. */
  async checkData(data: JsonValue): Promise<string | undefined> {
    try {
      const errors = await this.#checker.errors(this.#schema, plain(data));
      if (errors.length === 0) return undefined;
      return `The tool's data does not fit its outputSchema:\n${describeErrors(errors, this.#schema, "the data")}`;
    } catch (error) {
      return `The tool's data could not be checked against its outputSchema. ${describeFailure(error)}`;
    }
  }

  /** Whether a value fits as it is, at once if that is quick. Gives nothing if that could not be found out in time. */
  fits(value: JsonValue): Awaitable<boolean | undefined> {
    try {
      const errors = this.#checker.errors(this.#schema, plain(value));
      if (Array.isArray(errors)) return errors.length === 0;
      return errors.then(({ length }) => length === 0).catch(() => undefined);
    } catch {
      return undefined;
    }
  }

  async #validate(
    read: ReadArguments,
    { nullIsAbsent = true, applyDefaults, caller }: ValidateOptions,
  ): Promise<Validation> {
    const budget = new Budget(caller);
    const walk = this.#walk(budget);
    const attempt = async (given: JsonObject, hasExact: boolean): Promise<[JsonObject, ErrorObject[]]> => {
      const values = applyDefaults ? await withDefaults(given, this.#schema, walk) : given;
      const subject = hasExact || values !== given ? plain(values) : { value: values, json: read.text };
      return [values, await this.#checker.errors(this.#schema, subject, budget)];
    };

    const hasStray =
      STRAY_PROPERTY in read.values && !Outline.of(this.#schema).propertyNames().includes(STRAY_PROPERTY);
    const given = hasStray ? without(read.values, [STRAY_PROPERTY]) : read.values;
    let [values, errors] = await attempt(given, read.hasExact);
    if (errors.length === 0) return { arguments: values, repaired: hasStray };

    const repair = await repairArguments({ ...read, values: given }, this.#schema, { ...walk, nullIsAbsent });
    if (repair && "invalid" in repair) return repair;
    if (repair) [values, errors] = await attempt(repair.values, true);
    if (errors.length === 0) return { arguments: values, repaired: true };
    return {
      invalid: `The arguments do not fit the tool's schema:\n${describeErrors(errors, this.#schema, "the arguments")}`,
    };
  }

  #walk(budget: Budget): Walk {
    return {
      references: this.#checker.references,
      fits: async (part, value) => (await this.#checker.errors(part, plain(value), budget)).length === 0,
      pause: () => budget.pause(),
    };
  }
}

function describeFailure(error: unknown): string {
  if (!(error instanceof OutOfTime)) return `Validation failed: ${(error as Error).message}`;
  return "Validation was stopped at its limit of one second: a schema pattern backtracks, or there are too many values.";
}
