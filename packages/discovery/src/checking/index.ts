export { adviceOn, emptyPromises, schemaAt } from "./advice.ts";
export { withScratchWorkspace } from "./scratch.ts";
export { everythingInstalled, type Targets, targetsAt } from "./targets.ts";
export { readCases, shortfall } from "./test-cases.ts";
