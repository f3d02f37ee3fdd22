import { readArguments } from "@crystal-tools/schema";
import { type ValidateOptions, Validator } from "@crystal-tools/schema/validation";

export const [STRING, INTEGER, NUMBER, BOOLEAN] = ["string", "integer", "number", "boolean"].map((type) => ({ type }));
export const object = (properties: object, more: object = {}): any => ({ type: "object", properties, ...more });
export const array = (items: unknown) => ({ type: "array", items });

const validators = new WeakMap<object, Validator>();

/** Reads and validates arguments as the host does. */
export function validate(
  schema: any,
  given: unknown,
  options: ValidateOptions & { exact?: boolean } = {},
): Promise<any> {
  const read = readArguments(given, options.exact ?? true);
  if ("invalid" in read) return Promise.resolve(read);
  const validator = validators.get(schema) ?? new Validator(schema);
  validators.set(schema, validator);
  return validator.validate(read, options);
}
