export { type CommandWord, checkCommands } from "./command/check.ts";
export { CommandResolver } from "./command/resolver.ts";
export { isFile, programAt } from "./program/find-program.ts";
export { whyUnpassable } from "./program/limits.ts";
export {
  type Program,
  type ProgramContext,
  type ResolvedProgram,
  resolveProgram,
  whyUnrunnable,
} from "./program/resolve-program.ts";
export { type ProcessCall, runProcess } from "./run.ts";
export { type CheckOptions, checkSandbox, type SandboxCheck } from "./sandbox/check.ts";
export { sandboxOf } from "./sandbox/sandbox-of.ts";
export { type ProcessOptions, startProcess } from "./start.ts";
export type { Exit, SupervisedProcess } from "./supervision/supervise.ts";
export { holdWatchdog } from "./supervision/watchdog.ts";
