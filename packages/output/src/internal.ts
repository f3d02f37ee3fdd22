export { withoutEscapes } from "./escapes.ts";
export { MAX_IMAGES } from "./images/read.ts";
