import { homedir } from "node:os";
import type { Environment } from "@crystal-tools/contract/runner";
import { realLocation } from "@crystal-tools/files";

/** The user's folder, as the paths of a view spell it. */
export function realUserFolder(env: Environment): string {
  return realLocation(userFolder(env));
}

export function userFolder(env: Environment): string {
  return env.HOME || homedir();
}
