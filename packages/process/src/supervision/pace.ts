import { setImmediate } from "node:timers/promises";

let nextTurn: Promise<void> = Promise.resolve();

/**
 * Lets one caller through on each turn of the event loop, and a lone one at once. Starting a process holds the loop
 * for some milliseconds, so a burst of them in one turn would stall every other request.
 */
export function pace(): Promise<void> {
  const turn = nextTurn;
  nextTurn = turn.then(() => setImmediate());
  return turn;
}
