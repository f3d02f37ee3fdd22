export type { RegistryOptions } from "@crystal-tools/engine/internal";
export type { CaseResult, PinOptions, PinResult, Registry, TestOptions } from "./api.ts";
export type { Engine, Inspection } from "./checking/engine.ts";
export { createRegistry } from "./create-registry.ts";
export type { SetInfo } from "./inventory/set-info.ts";
