import type { ServerResponse } from "node:http";
import { MIB } from "../wire/limits.ts";

const BYTES_PER_CALLER = 256 * MIB;
/** What a request is reckoned to hold besides its body and its reply. So a caller may have 512 open. */
export const BYTES_PER_REQUEST: number = MIB / 2;

/** One request's part of an allowance. All of it is given back when the request closes. */
export interface Share {
  /** Says whether there were that many bytes. */
  readonly take: (bytes: number) => boolean;
  /** For a reply, which exists whether or not there is room for it. Gives the way to give its bytes back. */
  hold(bytes: number): () => void;
}

/** The memory that one caller's open requests and unread replies may hold. */
export class Allowance {
  #left = BYTES_PER_CALLER;
  #room: PromiseWithResolvers<void> | undefined;

  open(response: ServerResponse): Share {
    let taken = 0;
    const change = (bytes: number): void => {
      this.#left -= bytes;
      taken += bytes;
      if (this.#left < 0) return;
      this.#room?.resolve();
      this.#room = undefined;
    };
    response.once("close", () => change(-taken));
    const changeIfOpen = (bytes: number): void => (response.closed ? undefined : change(bytes));
    return {
      take: (bytes) => {
        if (bytes > this.#left || response.closed) return false;
        change(bytes);
        return true;
      },
      hold(bytes) {
        changeIfOpen(bytes);
        return () => changeIfOpen(-bytes);
      },
    };
  }

  /** Nothing if the caller is within its allowance, and otherwise a promise that it is again. */
  room(): Promise<void> | undefined {
    return this.#left >= 0 ? undefined : (this.#room ??= Promise.withResolvers()).promise;
  }
}
