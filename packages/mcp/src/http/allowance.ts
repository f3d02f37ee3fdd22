import type { ServerResponse } from "node:http";
import { MIB } from "../wire/limits.ts";

const BYTES_PER_CALLER = 256 * MIB;
/** What a request is reckoned to hold besides its body, its reply included. So a caller may have 512 open. */
export const BYTES_PER_REQUEST: number = MIB / 2;

/** The memory that one caller's open requests may hold. A request is open until its reply has been read. */
export class Allowance {
  #left = BYTES_PER_CALLER;

  /** Gives the way for one request to take bytes, which says whether there were that many. */
  open(response: ServerResponse): (bytes: number) => boolean {
    let taken = 0;
    response.once("close", () => (this.#left += taken));
    return (bytes) => {
      if (bytes > this.#left || response.closed) return false;
      this.#left -= bytes;
      taken += bytes;
      return true;
    };
  }
}
