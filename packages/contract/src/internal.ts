export { CUT_LINE, gapLine, truncationLine } from "./cuts.ts";
export { MAX_ARGUMENTS_MIB } from "./limits.ts";
