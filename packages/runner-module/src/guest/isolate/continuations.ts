import { currentOwner } from "./owner.ts";
import { onTurnOf } from "./timers.ts";

type Callback = ((value: unknown) => unknown) | null | undefined;

/**
 * Keeps what a running call awaits the call's own, whoever settles the promise. When a classifier releases a lock that
 * a call is waiting for, the call goes on in a later entry that is made for it, and not with the classifier's rights.
 */
export function keepContinuationsWithTheirWork(isRunning: (id: number) => boolean): void {
  const Native = Promise;
  // oxlint-disable-next-line typescript/unbound-method
  const nativeThen = Native.prototype.then as (this: unknown, ...callbacks: Callback[]) => unknown;

  function asWork(id: number, callback: Callback): Callback {
    if (typeof callback !== "function") return callback;
    return (value) => {
      if (id === currentOwner() || !isRunning(id)) return callback(value);
      return nativeThen.call(new Native<void>((resume) => onTurnOf(id, resume)), () => callback(value));
    };
  }

  function then(this: unknown, onFulfilled: Callback, onRejected: Callback): unknown {
    const id = currentOwner();
    return nativeThen.call(this, asWork(id, onFulfilled), asWork(id, onRejected));
  }

  // `await` skips `then` for a promise whose constructor is the built-in one. A proxy of it is not, and acts the same.
  const Visible = new Proxy(Native, {});
  Reflect.set(Native.prototype, "constructor", Visible);
  Reflect.set(Native.prototype, "then", then);
  globalThis.Promise = Visible;
}
