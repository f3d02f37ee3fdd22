export { realLocation } from "../disk/resolve.ts";
export { mainCheckoutOf } from "../git/repository.ts";
export { fileAccess } from "../rights/file-access.ts";
export type { Rights, RunningRights } from "../rights/rights.ts";
export { type SandboxOptions, sandboxAccess, sandboxFor } from "../rights/sandbox.ts";
export { trackedProtectedFiles } from "../rights/tracked-protected.ts";
export { createFence, type Fence, type FenceOptions, type JudgedPath, judgeAll } from "./fence.ts";
