import { ask } from "../host.ts";
import { nextTurn, timers } from "../timers.ts";
import { Dirent, Stats } from "./file-entries.ts";
import { operations } from "./file-operations.ts";

type Operation = (...args: unknown[]) => unknown;

/**
 * Every form of an operation does its work at once, under the rights of that moment. The asynchronous ones then let
 * the isolate take a turn at other things, as real ones would.
 */
export function createFs(): object {
  const constants = ask("fileConstants");
  const promises: Record<string, unknown> = { constants };
  const fs: Record<string, unknown> = { constants, promises, existsSync, Stats, Dirent };
  for (const [name, operation] of Object.entries(operations as Record<string, Operation>)) {
    fs[`${name}Sync`] = operation;
    fs[name] = withCallback(operation);
    promises[name] =
      name === "writeFile" || name === "appendFile" ? withChunks(withPromise(operation)) : withPromise(operation);
  }
  for (const name of ["realpath", "realpathSync"]) Object.assign(fs[name] as object, { native: fs[name] });
  return fs;
}

function existsSync(path: string): boolean {
  try {
    (operations.access as Operation)(path);
    return true;
  } catch {
    return false;
  }
}

function withPromise(operation: Operation): Operation {
  return async (...args) => {
    try {
      return operation(...args);
    } finally {
      await nextTurn();
    }
  };
}

/** Lets a write take its data from a stream, or any other iterable. */
function withChunks(write: Operation): Operation {
  return async (path, data, options) => {
    const isIterable = typeof data === "object" && data && (Symbol.iterator in data || Symbol.asyncIterator in data);
    if (!isIterable || ArrayBuffer.isView(data)) return await write(path, data, options);
    const encoding = typeof options === "string" ? options : (options as { encoding?: string } | undefined)?.encoding;
    const toBytes = (chunk: string): Buffer => Buffer.from(chunk, encoding as BufferEncoding);
    return await write(path, Buffer.concat(await Array.fromAsync(data as AsyncIterable<string>, toBytes)), options);
  };
}

function withCallback(operation: Operation): Operation {
  return (...args) => {
    const callback = args.pop() as Operation;
    if (typeof callback !== "function") throw new TypeError("The last argument must be a callback.");
    try {
      const result = operation(...args);
      timers.setImmediate(callback, null, ...(result === undefined ? [] : [result]));
    } catch (error) {
      timers.setImmediate(callback, error);
    }
  };
}
