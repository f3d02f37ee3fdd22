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
  let stall: Countdown | undefined;
  let resume: (() => void) | undefined;
  response.once("close", () => resume?.());

  async function send(bytes: Uint8Array): Promise<void> {
    for (let at = 0; at < bytes.length && !response.closed && !response.writableEnded; at += PIECE_BYTES) {
      stall = new Countdown(STALL_MS, () => response.destroy());
      await new Promise<void>((resolve) => {
        resume = resolve;
        response.write(bytes.subarray(at, at + PIECE_BYTES), () => resolve());
      });
      stall.stop();
    }
  }

  return {
    get destroyed() {
      return response.destroyed;
    },
    on: (event, listener) => response.on(event, listener),
    writeHead: (status, headers) => response.writeHead(status, headers),
    write(chunk) {
      const bytes = typeof chunk === "string" ? Buffer.from(chunk) : chunk;
      sent = sent.then(() => send(bytes)).then(share.hold(bytes.length));
      return true;
    },
    end: () => void sent.then(() => response.end()),
  };
}
