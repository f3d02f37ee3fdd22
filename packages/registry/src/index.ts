export type { CaseResult, PinOptions, PinResult, Registry, RegistryOptions, TestOptions } from "./api.ts";
export type { Engine, Inspection } from "./checking/engine.ts";
export { createRegistry } from "./create-registry.ts";
export type { SetInfo } from "./inventory/set-info.ts";
