export { realLocation } from "../disk/resolve.ts";
export { mainCheckoutOf } from "../git/repository.ts";
export * from "../rights/index.ts";
export { createFence, type Fence, type FenceOptions, type JudgedPath, judgeAll } from "./fence.ts";
