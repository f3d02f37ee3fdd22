import { QUESTION_LIFETIME_MS } from "@crystal-tools/store";

/** For the reviewer, and for stopping the tool. */
const SPARE_SECONDS = 60;
/** Most clients keep the timeout in a JavaScript timer, which fires at once when given more. */
const LONGEST_SECONDS = Math.floor((2 ** 31 - 1) / 1000);

/** How many seconds a client should wait for a call of the slowest of these tools. */
export function clientTimeout(toolTimeouts: readonly (number | "unlimited")[], waitSeconds = 0): number {
  const answerSeconds = Math.max(QUESTION_LIFETIME_MS / 1000, waitSeconds);
  const longest = Math.max(0, ...toolTimeouts.map((timeout) => (timeout === "unlimited" ? Infinity : timeout)));
  return Math.min(Math.ceil(longest + answerSeconds) + SPARE_SECONDS, LONGEST_SECONDS);
}
