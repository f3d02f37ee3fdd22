export { type ValidateOptions, type Validation, Validator } from "./validator.ts";
