import { closeSync, constants, fstatSync, openSync, readFileSync, statSync } from "node:fs";
import { isAbsence, messageOf } from "./errors.ts";

export type FileRead =
  | { readonly kind: "content"; readonly content: Buffer }
  | { readonly kind: "missing" }
  | { readonly kind: "refused"; readonly reason: string };

const NOT_REGULAR: FileRead = { kind: "refused", reason: "This is not a regular file. Put one in its place." };

/**
 * Reads a regular file of bounded size. A FIFO or a device is never opened, since that alone can block or act.
 * @internal
 */
export function readBounded(file: string, maxBytes: number): FileRead {
  let descriptor: number | undefined;
  try {
    const found = statSync(file, { throwIfNoEntry: false });
    if (!found) return { kind: "missing" };
    if (!found.isFile()) return NOT_REGULAR;

    descriptor = openSync(file, constants.O_RDONLY | constants.O_NONBLOCK);
    const opened = fstatSync(descriptor);
    if (!opened.isFile()) return NOT_REGULAR;
    if (opened.size > maxBytes) {
      return { kind: "refused", reason: `The file is over the limit of ${maxBytes / 2 ** 20} MiB. Make it smaller.` };
    }
    // Files under /proc claim to be empty and may never end.
    return { kind: "content", content: opened.size === 0 ? Buffer.alloc(0) : readFileSync(descriptor) };
  } catch (error) {
    if (isAbsence(error)) return { kind: "missing" };
    return { kind: "refused", reason: `The file cannot be read (${messageOf(error)}). Check its permissions.` };
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}
