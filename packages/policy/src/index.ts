export { classify, isOrdinary, readClassification } from "./classification.ts";
export { type CallFacts, type Decision, decide, type Ruling, type Scope } from "./decide.ts";
export { Pacer } from "./disk/pacer.ts";
export * from "./fence/index.ts";
export { type ApprovalFacts, type Settlement, settle } from "./precedence.ts";
