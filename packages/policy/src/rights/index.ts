export { fileAccess } from "./file-access.ts";
export type { Rights, RunningRights } from "./rights.ts";
export { type SandboxOptions, sandboxAccess, sandboxFor } from "./sandbox.ts";
export { trackedProtectedFiles } from "./tracked-protected.ts";
