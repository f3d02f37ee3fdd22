export { detailsOf } from "./log/details.ts";
export { DetailsBudget } from "./log/details-budget.ts";
export { FailedSignIns, type LoggedEvent, readEvents, recordEvent, recorderFor } from "./log/events.ts";
export { LogReader } from "./log/read-log.ts";
export { errorFromNotes } from "./notes.ts";
export { trustedCopies } from "./places.ts";
export {
  callKey,
  type Details,
  type Header,
  type NamedApprovers,
  type Person,
  type Reply,
  type StoredAnswer,
  type StoredQuestion,
  whoMayAnswer,
  whyNotTheirs,
} from "./questions/question.ts";
export { type Answered, newId, Questions, shownHash } from "./questions/questions.ts";
export {
  type SecretSource,
  SecretStore,
  type StoredSecret,
  secretIn,
  secretsFile,
  whyNotSecret,
} from "./records/secrets.ts";
export { SignInStore } from "./records/sign-ins.ts";
export type { TrustRecord } from "./records/trust.ts";
export { rulesRequireSandbox } from "./rules/rules-file.ts";
export { systemUser } from "./system-user.ts";
export { tokensFile } from "./tokens/tokens.ts";
