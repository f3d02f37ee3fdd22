import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { hashText } from "@crystal-tools/files";
import { systemUser } from "@crystal-tools/store/internal";
import { type InboxOptions, inboxRoutes } from "./routes.ts";

export interface LocalInboxOptions extends Pick<InboxOptions, "home" | "onRefused" | "onError"> {
  readonly port: number;
  /** Hears a link that signs the operator in once: the first, and another after each signing out. */
  readonly onLink: (link: string) => void;
}

/** The operator's inbox, on loopback. Every user and tool of the machine can reach that, so it too needs a secret. */
export async function serveLocalInbox({ port, onLink, ...options }: LocalInboxOptions): Promise<Disposable> {
  // Only hashes are compared, so that timing tells nothing of a secret.
  let hashes: { readonly link?: string; readonly session?: string } = {};
  function offerLink(): void {
    const secret = crypto.randomUUID();
    hashes = { link: hashText(secret) };
    onLink(`http://127.0.0.1:${(server.address() as AddressInfo).port}/inbox#key=${secret}`);
  }

  const routes = inboxRoutes({
    ...options,
    personOf: (token) => (hashText(token) === hashes.session ? { name: systemUser() } : undefined),
    exchange(token) {
      if (hashText(token) !== hashes.link) return undefined;
      const session = crypto.randomUUID();
      hashes = { session: hashText(session) };
      return session;
    },
    onSignOut: offerLink,
  });
  const server = createServer((request, response) => void routes(request, response)).listen(port, "127.0.0.1");
  await once(server, "listening");
  offerLink();
  return { [Symbol.dispose]: () => server.close().closeAllConnections() };
}
