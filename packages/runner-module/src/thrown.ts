import { describeError } from "@crystal-tools/contract/adapter";
import type { Thrown } from "./protocol.ts";

export function describeThrown(error: unknown): Thrown {
  const message = describeError(error);
  try {
    return error instanceof Error ? { message, stack: String(error.stack) } : { message };
  } catch {
    return { message };
  }
}

export function traceOf(error: unknown): string {
  const { message, stack } = describeThrown(error);
  return stack ?? message;
}

/** Has every stack trace from now on name the author's files, and leave out the frames of the runtime. */
export function mapStackTraces(map: (frames: string) => string, runtimeName: string): void {
  Error.prepareStackTrace = (error, sites) => {
    const frames = sites
      .filter((site) => !site.getFileName()?.includes(runtimeName))
      .map((site) => `\n    at ${(site as { toString(): string }).toString()}`);
    return Error.prototype.toString.call(error) + map(frames.join(""));
  };
}
