import { createServer, type Server, type Socket } from "node:net";
import type { NetworkRule } from "@crystal-tools/contract/runner";
import { openConnection } from "@crystal-tools/network/internal";
import type { Confining } from "../backend.ts";
import { whenGone } from "./forward.ts";
import { carry } from "./proxy.ts";

/** Carries each connection to the host of a `tcp://` rule. Like the program outside, it goes by no proxy. */
export function createForwarder({ host, port }: NetworkRule, { sandbox, report }: Confining): Server {
  const url = new URL(`https://${host}:${port}`);
  const route = { open: (signal?: AbortSignal) => openConnection(url, {}, signal), prefix: "", headers: {} };
  const standIns = sandbox.standIns?.covers(url) ? sandbox.standIns : undefined;
  return createServer({ allowHalfOpen: true }, (client) => {
    let server: Socket | undefined;
    report("reached", host, port as number);
    const signal = whenGone(client, () => server);
    route
      .open(signal)
      .then((opened) => carry({ url, route, client, server: (server = opened), signal }, standIns))
      .catch(() => client.destroy());
  });
}
