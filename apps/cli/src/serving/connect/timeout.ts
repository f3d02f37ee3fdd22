/** The operator's ten minutes to answer, and one more for the reviewer and for stopping the tool. */
const APPROVAL_SECONDS = 11 * 60;
/** Most clients keep the timeout in a JavaScript timer, which fires at once when given more. */
const LONGEST_SECONDS = Math.floor((2 ** 31 - 1) / 1000);

/** How many seconds a client should wait for a call of the slowest of these tools. */
export function clientTimeout(toolTimeouts: readonly (number | "unlimited")[]): number {
  const longest = Math.max(0, ...toolTimeouts.map((timeout) => (timeout === "unlimited" ? Infinity : timeout)));
  return Math.min(Math.ceil(longest) + APPROVAL_SECONDS, LONGEST_SECONDS);
}
