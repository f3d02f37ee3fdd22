export { type ApprovalSettings, approvalSettingsFaults } from "./approval-settings.ts";
export { claimedSecrets } from "./claimed-secrets.ts";
export { keyIdentity, quietFields } from "./fields.ts";
export { editJsonList, editJsonOutline } from "./json/edit.ts";
export { isVariableName, matchesParts } from "./names.ts";
export { noteText } from "./report.ts";
export { meantGlob } from "./rules/meant-glob.ts";
export { requiresSandbox } from "./rules/requirements.ts";
export { switchesOf } from "./toml/template/sections.ts";
export { type AskedSandbox, askedSandbox } from "./tools-json/confinement.ts";
export { likelyPathArguments } from "./tools-json/path-arguments.ts";
export { parseNetworkRule } from "./tools-json/permissions.ts";
export { fillPlaces, fillVariables, type PlaceContext } from "./tools-json/places.ts";
export { plainSecret } from "./tools-json/secrets.ts";
export {
  DEFAULT_TIMEOUT_SECONDS,
  readOverlay,
  readOwnSettings,
  refuseSetPathArguments,
  TOOL_SETTING_KEYS,
} from "./tools-json/settings.ts";
export { readToolSettings } from "./tools-json/tool-settings.ts";
export { VERSION } from "./version.ts";
