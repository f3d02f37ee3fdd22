export { findInstalled, type InstalledSets } from "./installed/find.ts";
export { everythingInstalled, targetsAt } from "./installed/targets.ts";
export { checkTools, howToRename, RESERVED_NAMES } from "./sets/check-tools.ts";
export {
  type DiscoveredSet,
  discover,
  discoverOne,
  lacksTrust,
  type SetState,
  trustNotes,
  withState,
} from "./sets/discover.ts";
export { type Installation, type InstallationOptions, openInstallation } from "./sets/installation.ts";
export { ORIGIN_FILE, statedOrigin } from "./sets/origin.ts";
export { planContent } from "./sets/plan-candidate.ts";
export type { PlannedSet, PlanningContext } from "./sets/planned-set.ts";
export type { TrustState } from "./sets/trust.ts";
export { planToml, type ToolsToml } from "./tools-toml/load.ts";
