import { allowsHost, environmentOf, type Permissions } from "@crystal-tools/contract/runner";
import type { Fetch } from "@crystal-tools/network";
import { fetchForSecrets } from "@crystal-tools/network/internal";
import pLimit from "p-limit";
import type { GuestSetup } from "../context/guest.ts";
import { factsOfError } from "./answers.ts";
import { fetchWhole } from "./fetch.ts";
import { refusal, rightsOf } from "./rights.ts";
import type { Delivery, FetchRequest } from "./wire.ts";

// Requests and responses wait in the host's memory, which the isolate's heap limit does not bound.
const FETCHES_AT_ONCE = 16;
const MOST_WAITING_BYTES = 64 * 2 ** 20;
const BYTES_OF_A_REQUEST = 8192;
const ONLY_IN_A_CALL = "only an approved call may use the network";

/** An isolate's requests, each allowed only while its rights last and only to the hosts that the manifest lists. */
export class Network {
  readonly #open = new Map<number, { readonly owner: number; readonly url: string; readonly stop: AbortController }>();
  readonly #queue = pLimit(FETCHES_AT_ONCE);
  readonly #setup: GuestSetup;
  readonly #deliver: (delivery: Delivery) => Promise<void>;
  readonly #fetch: Fetch;
  #waitingBytes = 0;

  constructor(setup: GuestSetup, deliver: (delivery: Delivery) => Promise<void>) {
    this.#setup = setup;
    this.#deliver = deliver;
    // Every request passes here, so a call that makes none is known to have reached nothing.
    setup.host.watchHosts?.();
    this.#fetch = fetchForSecrets(environmentOf(setup.host), (url) => setup.host.standIns?.covers(url) ?? false);
  }

  start(owner: number, id: number, request: FetchRequest): void {
    const url = new URL(request.url);
    const check = (next: URL): void => this.#check(owner, next);
    check(url);
    const { body = "", headers } = request;
    const bodyBytes = typeof body === "string" ? body.length : body.buffer.byteLength;
    const bytes = BYTES_OF_A_REQUEST + url.href.length + JSON.stringify(headers).length + bodyBytes;
    if (this.#open.has(id) || !(this.#waitingBytes + bytes <= MOST_WAITING_BYTES)) {
      throw new RangeError("An isolate's unfinished requests may hold 64 MiB in all. Send less, or wait for some.");
    }
    const stop = new AbortController();
    this.#open.set(id, { owner, url: url.href, stop });
    this.#waitingBytes += bytes;

    void this.#queue(async () => {
      const outcome = await fetchWhole(this.#fetch, request, check, stop.signal, this.#setup.host.standIns).then(
        (response) => ({ response }),
        (error: unknown) => ({ error: factsOfError(error) }),
      );
      this.#open.delete(id);
      await this.#deliver({ type: "fetched", id, ...outcome });
      this.#waitingBytes -= bytes;
    });
  }

  abort(id: number): void {
    this.#open.get(id)?.stop.abort();
  }

  abortAll(): void {
    for (const { stop } of this.#open.values()) stop.abort();
  }

  abortUnpermitted(): void {
    if (this.#open.size === 0) return;
    for (const { owner, url, stop } of this.#open.values()) {
      if (!rightsOf(owner, this.#setup).network) stop.abort(refusal("fetch", url, ONLY_IN_A_CALL));
    }
  }

  #check(owner: number, url: URL): void {
    const { protocol, origin, host } = url;
    if (protocol !== "http:" && protocol !== "https:") throw refusal("fetch", protocol, "only HTTP can be fetched");
    const isListed = permits(this.#setup.set.manifest.permissions?.network ?? [], url);
    const { network, watchHosts } = rightsOf(owner, this.#setup);
    watchHosts?.()(isListed && network ? "reached" : "refused", url.hostname, portOf(url));
    if (!isListed) throw refusal("fetch", origin, `permissions.network does not list "${host}"`);
    if (!network) throw refusal("fetch", origin, ONLY_IN_A_CALL);
  }
}

export function permits(network: Permissions["network"], url: URL): boolean {
  return allowsHost(network, url.hostname, portOf(url));
}

function portOf({ port, protocol }: URL): number {
  return Number(port || (protocol === "https:" ? 443 : 80));
}
