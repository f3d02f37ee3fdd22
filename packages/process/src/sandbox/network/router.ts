import type { LookupAddress } from "node:dns";
import { lookup } from "node:dns/promises";
import { once } from "node:events";
import { connect, type LookupFunction, type Socket } from "node:net";
import { allowsHost, type Environment, type NetworkRule, type StandIns } from "@crystal-tools/contract/runner";
import { addressOf, openConnection, proxyFor, type Route, routeTo } from "@crystal-tools/network/internal";
import { ignore } from "../../system.ts";
import type { Confining } from "../backend.ts";
import { isLocalAddress, loopbackAddresses } from "./addresses.ts";

const MAX_HOST_LENGTH = 260;

/** Connects to a loopback address inside the sandbox. Gives nothing if no program listens there. */
export type DialInside = (address: string, port: number) => Promise<Socket | undefined>;

/** `standIns` are given if a secret may go this way. It never may to a server of the program's own. */
type JudgedRoute = Route & { readonly standIns?: StandIns };

/** Decides where a sandbox's connections go, and reports each decision. */
export class Router {
  readonly #confining: Pick<Confining, "sandbox" | "report">;
  readonly #env: Environment;
  readonly #dialInside: DialInside | undefined;

  constructor(confining: Pick<Confining, "sandbox" | "report">, hostEnv: Environment, dialInside?: DialInside) {
    this.#confining = confining;
    this.#env = hostEnv;
    this.#dialInside = dialInside;
  }

  /** Gives nothing for a refusal. An `https:` URL stands for a tunnel: its route gives a bare connection. */
  async route(url: URL, signal: AbortSignal): Promise<JudgedRoute | undefined> {
    const { sandbox, report } = this.#confining;
    const { port } = addressOf(url);
    const onPort = sandbox.network === "*" ? [] : sandbox.network.filter((rule) => rule.port === port);
    // A loopback port that is listed by its number is the host's. Any other may be the program's own.
    const own = allowsHost(onPort, url.hostname, port) ? undefined : await this.#ownServer(url, signal);
    if (own) {
      report("own", url.hostname, port);
      return over(async () => own);
    }
    const route = await this.#outward(url, onPort);
    report(route ? "reached" : "refused", url.hostname.slice(0, MAX_HOST_LENGTH), port);
    return route && sandbox.standIns?.covers(url) ? { ...route, standIns: sandbox.standIns } : route;
  }

  async #ownServer(url: URL, signal: AbortSignal): Promise<Socket | undefined> {
    for (const address of loopbackAddresses(url.hostname)) {
      const socket = await this.#dialInside?.(address, addressOf(url).port);
      if (!socket) continue;
      if (signal.aborted) socket.destroy();
      else signal.addEventListener("abort", () => socket.destroy());
      return socket;
    }
    return undefined;
  }

  async #outward(url: URL, onPort: readonly NetworkRule[]): Promise<Route | undefined> {
    const { host, port } = addressOf(url);
    if (allowsHost(this.#confining.sandbox.network, url.hostname, port)) return this.#byName(url);
    if (!onPort.some((rule) => rule.anyHost) || loopbackAddresses(url.hostname).length > 0) return undefined;

    const found = await lookup(host, { all: true }).catch((): LookupAddress[] => []);
    if (found.some(({ address }) => isLocalAddress(address))) return undefined;
    return proxyFor(url, this.#env) ? this.#byName(url) : over((signal) => connectTo(found, host, port, signal));
  }

  #byName(url: URL): Route {
    // The host's own proxy would read a secret that goes to loopback over plain HTTP.
    const plain = new URL(`http://${url.hostname}:${addressOf(url).port}`);
    const env = this.#confining.sandbox.standIns?.covers(plain) ? {} : this.#env;
    return url.protocol === "http:" ? routeTo(url, env) : over((signal) => openConnection(url, env, signal));
  }
}

function over(open: Route["open"]): Route {
  return { open, prefix: "", headers: {} };
}

/** Connects to the addresses that were judged. A second look-up could give others. */
async function connectTo(found: LookupAddress[], host: string, port: number, signal?: AbortSignal): Promise<Socket> {
  if (found.length === 0) throw new Error("its name was not found");
  const judged: LookupFunction = (_, __, give) => process.nextTick(give, null, found);
  const options = { host, port, signal, lookup: judged, autoSelectFamily: true, allowHalfOpen: true, noDelay: true };
  const socket = connect(options).on("error", ignore);
  await once(socket, "connect");
  return socket;
}
