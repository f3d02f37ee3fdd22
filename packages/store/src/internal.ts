export { detailsOf } from "./log/details.ts";
export { type Change, type LoggedEvent, recordEvent } from "./log/events.ts";
export { LogReader } from "./log/read-log.ts";
export { trustedCopies } from "./places.ts";
export {
  type SecretSource,
  SecretStore,
  type StoredSecret,
  secretIn,
  secretsFile,
  whyNotSecret,
} from "./records/secrets.ts";
export { SignInStore } from "./records/sign-ins.ts";
export { rulesRequireSandbox } from "./rules/rules-file.ts";
export { systemUser } from "./system-user.ts";
