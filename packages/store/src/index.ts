export { codeOf, FileWatch, hashText, messageOf, readBounded, removeTree, statOf } from "@crystal-tools/files";
export { createDataDirectories, dataDirectoriesOf } from "./data-directories.ts";
export { HostError, type HostErrorCode } from "./errors.ts";
export { digester, entriesOf } from "./files/digest.ts";
export { updateFile } from "./files/update-file.ts";
export { errorsIn, noteText } from "./notes.ts";
export {
  absolute,
  checkoutsOf,
  defaultHome,
  type Places,
  resolvePlaces,
  type SetTree,
  type ToolSource,
  treePath,
  treesOf,
} from "./places.ts";
export { type PendingCall, PendingCalls } from "./questions/pending-calls.ts";
export { QUESTION_LIFETIME_MS, type Ticket } from "./questions/question.ts";
export { type ApprovalRequest, canonicalJson, questionText } from "./questions/request.ts";
export { Tickets } from "./questions/tickets.ts";
export { configFile, readConfig, writeSetting } from "./records/config.ts";
export { type Grant, Grants, grantsFile, isSameTool, type StoredGrant } from "./records/grants.ts";
export { TrustRecords, trustFile } from "./records/trust.ts";
