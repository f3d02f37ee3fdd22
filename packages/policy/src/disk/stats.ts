import { lstatSync, type Stats, statSync } from "node:fs";

const MAY_BE_ABSENT = { throwIfNoEntry: false } as const;

/** What is at a path, or nothing if the system cannot get there. */
export function statsOf(file: string, { follow }: { follow: boolean }): Stats | undefined {
  try {
    return follow ? statSync(file, MAY_BE_ABSENT) : lstatSync(file, MAY_BE_ABSENT);
  } catch {
    return undefined;
  }
}
