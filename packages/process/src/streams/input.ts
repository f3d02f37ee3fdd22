import { closeSync, constants, openSync, writeSync } from "node:fs";
import { tmpdir } from "node:os";

/** Linux's flag for a file that never has a name. Node has no constant for it. */
const O_TMPFILE = 0o20000000 | constants.O_DIRECTORY;

/**
 * Opens a file with no name that holds `text`, for a child to read. Linux cannot open a socket as /dev/stdin, and
 * opening a FIFO again waits for a writer. Gives nothing if no folder can take it.
 */
export function openInput(text: string | Buffer): number | undefined {
  const bytes = Buffer.from(text);
  return write(bytes, "/dev/shm") ?? write(bytes, tmpdir());
}

function write(bytes: Buffer, folder: string): number | undefined {
  let fd: number | undefined;
  try {
    fd = openSync(folder, O_TMPFILE | constants.O_RDWR, 0o600);
    // Writing at a position leaves the file's own position at its start.
    for (let at = 0; at < bytes.length; ) at += writeSync(fd, bytes, at, bytes.length - at, at);
    return fd;
  } catch {
    if (fd !== undefined) closeSync(fd);
    return undefined;
  }
}
