export { type Changes, compareContents, isUnchanged } from "./compare.ts";
export { contentsOf, type SetContents } from "./contents.ts";
export { rightsOf } from "./rights.ts";
