export { type Validation, Validator } from "./validator.ts";
