import type { ServerResponse } from "node:http";
import { Countdown } from "@crystal-tools/files";
import type { NodeServerResponseLike } from "@modelcontextprotocol/node";
import type { Share } from "./allowance.ts";

const STALL_MS = 30_000;
/** A socket tells only when a whole write has gone, so a reply goes in pieces that a slow reader takes in time. */
const PIECE_BYTES = 65_536;

/** Stands in for `response`. What the caller has not read counts against its `share`, and a reply that stalls is dropped. */
export function meteredReply(response: ServerResponse, share: Share): NodeServerResponseLike {
  let sent = Promise.resolve();
  let flushed = Promise.resolve();
  let resume: (() => void) | undefined;
  response.once("close", () => resume?.());

  /** It does not wait for the last piece to be flushed, so that the end of the reply can leave in the same packet. */
  async function send(bytes: Uint8Array, release: () => void): Promise<void> {
    for (let at = 0; at < bytes.length; at += PIECE_BYTES) {
      await flushed;
      if (response.closed || response.writableEnded) break;
      const stall = new Countdown(STALL_MS, () => response.destroy());
      flushed = new Promise<void>((resolve) => {
        resume = resolve;
        response.write(bytes.subarray(at, at + PIECE_BYTES), () => resolve());
      }).then(() => void stall.stop());
    }
    void flushed.then(release);
  }

  return {
    get destroyed() {
      return response.destroyed;
    },
    on: (event, listener) => response.on(event, listener),
    writeHead: (status, headers) => response.writeHead(status, headers),
    write(chunk) {
      const bytes = typeof chunk === "string" ? Buffer.from(chunk) : chunk;
      const release = share.hold(bytes.length);
      sent = sent.then(() => send(bytes, release));
      return true;
    },
    end: () => void sent.then(() => response.end()),
  };
}
