import { setImmediate } from "node:timers/promises";
import { wrapExact } from "./exact.ts";
import { Traffic } from "./traffic.ts";
import { MAX_MESSAGE_BYTES, type ServerTransport, TOO_LARGE } from "./transport.ts";

/** The SDK handles all the events of a piece at once, so this bounds how long it keeps other calls waiting. */
const PIECE_BYTES = 2048;

/** Counts what one of the SDK's transports hears, and closes it on a flood. The SDK keeps handlers that it finds. */
export function watchTraffic(transport: ServerTransport & { ending: string | undefined }): Traffic {
  const traffic = new Traffic((why) => {
    if (transport.ending) return;
    transport.ending = why;
    void transport.close();
  });
  transport.onmessage = (message) => traffic.heard(message, () => JSON.stringify(message).length);
  // An event that is no message.
  transport.onerror = () => traffic.passedOver(PIECE_BYTES);
  return traffic;
}

/** Bounds each message of a response, and reads a stream of events at the pace that `traffic` sets. */
export async function pacedFetch(fetching: Promise<Response>, traffic: Traffic): Promise<Response> {
  const response = await fetching;
  const isEvents = /^text\/event-stream/i.test(response.headers.get("content-type") ?? "");
  let bytes = 0;
  const pace = new TransformStream<Uint8Array, Uint8Array>({
    async transform(chunk, controller) {
      if ((bytes += chunk.length) > MAX_MESSAGE_BYTES) throw new Error(`It ${TOO_LARGE}.`);
      if (!isEvents) return controller.enqueue(chunk);
      for (let at = 0; at < chunk.length; at += PIECE_BYTES) {
        await (traffic.pause() ?? (at > 0 ? setImmediate() : undefined));
        const piece = Buffer.from(chunk.subarray(at, at + PIECE_BYTES));
        if (piece.includes("\n\n") || piece.includes("\n\r\n")) bytes = chunk.length - at;
        controller.enqueue(piece);
      }
    },
  });
  const text = response.body?.pipeThrough(pace).pipeThrough(new TextDecoderStream()).pipeThrough(wrapExact(isEvents));
  return text ? new Response(text.pipeThrough(new TextEncoderStream()), response) : response;
}
