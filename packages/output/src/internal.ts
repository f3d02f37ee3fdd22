export { withoutEscapes } from "./escapes.ts";
