import type { RateLimit } from "@crystal-tools/contract/runner";

/** Counts by tool name, so that a reload does not reset a limit. */
export class RateLimits {
  readonly #starts = new Map<string, number[]>();

  /** Counts a call that may start now. Otherwise counts nothing, and says when to retry. */
  admit(tool: string, { requests, windowMs }: RateLimit): string | undefined {
    const now = performance.now();
    const starts = this.#starts.get(tool) ?? [];
    this.#starts.set(tool, starts);
    while ((starts[0] ?? now) < now - windowMs) starts.shift();
    if (starts.length < requests) {
      starts.push(now);
      return undefined;
    }

    const waitMs = (starts[starts.length - requests] ?? now) + windowMs - now;
    return `"${tool}" has reached its rate limit of ${requests} in ${windowMs / 1000} s. Retry in ${Math.ceil(waitMs / 1000)} s.`;
  }
}
