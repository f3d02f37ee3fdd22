import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";

/** Takes the issuer's redirect, from a browser or pasted. */
export interface Redirect extends Disposable {
  readonly url: string;
  readonly state: string;
  /** The query of the first redirect that has our `state`. */
  readonly answer: Promise<URLSearchParams>;
  /** Says why a redirect is not taken, if it is not. */
  readonly take: (redirect: string) => string | undefined;
}

export async function awaitRedirect(port = 0): Promise<Redirect> {
  const state = randomBytes(24).toString("base64url");
  const { promise: answer, resolve } = Promise.withResolvers<URLSearchParams>();
  // The SDK does not check `state`. Any page or program can reach this port, so a wrong one does not end the wait.
  const take = (redirect: string): string | undefined => {
    const query = URL.parse(redirect.trim(), "http://127.0.0.1")?.searchParams;
    // The address to visit has our `state` too, and is easily pasted by mistake.
    if (!query?.has("code") && !query?.has("error")) {
      return "That has no code. Sign in first, and give the whole address of the page at which the browser ends.";
    }
    if (query.get("state") !== state) return "That is not the answer to this sign-in: its state differs.";
    resolve(query);
    return undefined;
  };

  const server = createServer((request, response) => {
    const fault = take(request.url ?? "");
    response.writeHead(fault ? 400 : 200, { "content-type": "text/plain; charset=utf-8", connection: "close" });
    response.end(fault ?? "crystal-tools has the answer. Close this page, and return to the terminal.");
  });
  await once(server.listen(port, "127.0.0.1"), "listening").catch((error: Error) => {
    throw new Error(`The redirect cannot be taken (${error.message}). Free that port, or change "oauth.port".`);
  });
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/callback`;
  return { url, state, answer, take, [Symbol.dispose]: () => server.close().closeAllConnections() };
}
