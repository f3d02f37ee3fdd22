import { lstatSync, type Stats, statSync } from "node:fs";
import { isAbsence } from "./errors.ts";
import { encodePath } from "./raw-names.ts";

const MAY_BE_ABSENT = { throwIfNoEntry: false } as const;

/** What is at a path, or nothing if nothing is. Throws if the system cannot tell, so a guard can rest on it. */
export function statIfPresent(file: string, { follow = true }: { follow?: boolean } = {}): Stats | undefined {
  try {
    return follow ? statSync(encodePath(file), MAY_BE_ABSENT) : lstatSync(encodePath(file), MAY_BE_ABSENT);
  } catch (error) {
    if (isAbsence(error)) return undefined;
    throw error;
  }
}

/** Also gives nothing if the system cannot tell. Use it only where "nothing there" allows nothing. @internal */
export function statOf(file: string, options?: { follow?: boolean }): Stats | undefined {
  try {
    return statIfPresent(file, options);
  } catch {
    return undefined;
  }
}
