export { claimedSecrets } from "./claimed-secrets.ts";
export { askedSandbox } from "./tools-json/confinement.ts";
export { likelyPathArguments } from "./tools-json/path-arguments.ts";
export { DEFAULT_TIMEOUT_SECONDS } from "./tools-json/settings.ts";
export { readToolSettings } from "./tools-json/tool-settings.ts";
