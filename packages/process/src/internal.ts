export { INSTALLED_MARK } from "./command/resolver.ts";
export { folderIdentity, placeVariables } from "./program/places.ts";
export { whyUnlimited } from "./sandbox/backend.ts";
