export { type ApprovalSettings, approvalSettingsFaults } from "./approval-settings.ts";
export { claimedSecrets } from "./claimed-secrets.ts";
export { type AskedSandbox, askedSandbox } from "./tools-json/confinement.ts";
export { likelyPathArguments } from "./tools-json/path-arguments.ts";
export { parseNetworkRule } from "./tools-json/permissions.ts";
export { fillPlaces, fillVariables, type PlaceContext } from "./tools-json/places.ts";
export { DEFAULT_TIMEOUT_SECONDS } from "./tools-json/settings.ts";
export { readToolSettings } from "./tools-json/tool-settings.ts";
