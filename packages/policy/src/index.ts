export { classify, isOrdinary, readClassification } from "./classification.ts";
export { type CallFacts, type Decision, decide, type Ruling, type Scope } from "./decide.ts";
export * from "./fence/index.ts";
