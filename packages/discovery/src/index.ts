export { checkTools, RESERVED_NAMES } from "./sets/check-tools.ts";
export {
  type DiscoveredSet,
  discover,
  discoverOne,
  judge,
  lacksTrust,
  type SetState,
  trustNotes,
} from "./sets/discover.ts";
export { type Installation, type InstallationOptions, openInstallation } from "./sets/installation.ts";
export type { PlannedSet } from "./sets/planned-set.ts";
export type { TrustState } from "./sets/trust.ts";
export { runningRights, sandboxOf } from "./surroundings/rights.ts";
export { type Surroundings, surroundingsOf } from "./surroundings/surroundings.ts";
export { type Survey, survey } from "./survey/survey.ts";
export { everythingInstalled, targetsAt } from "./survey/targets.ts";
export { type ManagedHost, toolManage } from "./tools-toml/manage.ts";
