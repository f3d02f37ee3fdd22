import { userInfo } from "node:os";

/** The operator's name. It comes from the user database, since anyone can set `USER`. */
export function systemUser(): string {
  try {
    return userInfo().username;
  } catch {
    return `uid-${process.getuid?.()}`; // A container may run as a user that has no name.
  }
}
