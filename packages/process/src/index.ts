export type { Keeper } from "./capture.ts";
export { isFile, programAt } from "./find-program.ts";
export { whyUnpassable } from "./limits.ts";
export { type ProcessCall, runKeeping, runProcess } from "./run.ts";
export { type Exit, type ProcessOptions, type SupervisedProcess, startProcess } from "./start.ts";
export { holdWatchdog } from "./watchdog.ts";
