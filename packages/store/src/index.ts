export { codeOf, HostError, type HostErrorCode, messageOf } from "./errors.ts";
export { digester, entriesOf } from "./files/digest.ts";
export { sha256 } from "./files/hash.ts";
export { readBounded } from "./files/read-file.ts";
export { removeTree } from "./files/remove-tree.ts";
export { Stamps, statOf } from "./files/stamps.ts";
export { updateFile } from "./files/update-file.ts";
export { errorsIn, noteText } from "./notes.ts";
export {
  absolute,
  defaultHome,
  type Places,
  resolvePlaces,
  type SetTree,
  type ToolSource,
  treePath,
  treesOf,
} from "./places.ts";
export { configFile, readConfig, writeSetting } from "./records/config.ts";
export { type Grant, Grants, grantsFile, type StoredGrant } from "./records/grants.ts";
export { PendingCalls } from "./records/pending.ts";
export { Trust, type TrustState, trustFile, untrustedNote } from "./records/trust.ts";
