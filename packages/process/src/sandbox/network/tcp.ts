import { createServer, type Server, type Socket } from "node:net";
import type { NetworkRule } from "@crystal-tools/contract/runner";
import { openConnection } from "@crystal-tools/network/internal";
import type { Confining } from "../backend.ts";
import { join, whenGone } from "./forward.ts";

/** Carries each connection to the host of a `tcp://` rule. Like the program outside, it goes by no proxy. */
export function createForwarder({ host, port }: NetworkRule, report: Confining["report"]): Server {
  return createServer({ allowHalfOpen: true }, (client) => {
    let server: Socket | undefined;
    report("reached", host, port as number);
    const signal = whenGone(client, () => server);
    openConnection(new URL(`https://${host}:${port}`), {}, signal).then(
      (opened) => join(client, (server = opened)),
      () => client.destroy(),
    );
  });
}
