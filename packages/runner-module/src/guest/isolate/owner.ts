import { LOADING } from "../../protocol.ts";

// Each time the host enters the isolate it does so for one piece of work: a call, or a timer or request that a call
// began. All that runs until the host next enters is that work's, and has its rights. See also `continuations.ts`.

let owner: number = LOADING;
let report: (owner: number, error: unknown) => void;

export function currentOwner(): number {
  return owner;
}

export function actFor(id: number): void {
  owner = id;
}

export function onUncaught(listener: typeof report): void {
  report = listener;
}

/** Runs a callback that has no caller to throw to. A throw fails the work that it belongs to. */
export function runCallback(callback: () => void): void {
  try {
    callback();
  } catch (error) {
    report(owner, error);
  }
}
