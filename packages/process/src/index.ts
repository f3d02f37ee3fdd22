export type { Keeper } from "./capture.ts";
export { type CommandWord, checkCommands } from "./command/check.ts";
export { CommandResolver } from "./command/resolver.ts";
export { isFile, programAt } from "./find-program.ts";
export { whyUnpassable } from "./limits.ts";
export {
  type Program,
  type ProgramContext,
  type ResolvedProgram,
  resolveProgram,
  whyUnrunnable,
} from "./resolve-program.ts";
export { type ProcessCall, runKeeping, runProcess } from "./run.ts";
export { type CheckOptions, checkSandbox, type SandboxCheck } from "./sandbox/check.ts";
export { sandboxOf } from "./sandbox/sandbox-of.ts";
export { type Exit, type ProcessOptions, type SupervisedProcess, startProcess } from "./start.ts";
export { holdWatchdog } from "./watchdog.ts";
