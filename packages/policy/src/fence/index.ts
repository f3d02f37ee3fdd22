export { fileAccess, type Rights } from "./access.ts";
export { createFence, type Fence, type FenceOptions, type JudgedPath } from "./fence.ts";
export { realLocation } from "./resolve.ts";
