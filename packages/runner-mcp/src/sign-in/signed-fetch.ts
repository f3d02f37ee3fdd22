import type { Environment } from "@crystal-tools/contract/runner";
import type { Fetch } from "@crystal-tools/network";
import { computeScopeUnion, extractWWWAuthenticateParams } from "@modelcontextprotocol/client";
import { SignInNeeded } from "../client/errors.ts";
import { currentSignIn, type SignInSettings } from "./settings.ts";
import type { StoredSignIn } from "./stored.ts";

export interface SignedFetchOptions {
  readonly settings: SignInSettings;
  readonly isSse: boolean;
  readonly fetch: Fetch;
  readonly env: Environment;
  /** Gains each token that is used. */
  readonly secrets: Set<string>;
}

/** Sends the sign-in's token with each request to its server. It never asks anyone to sign in. */
export class SignedFetch {
  readonly #options: SignedFetchOptions;
  /** By the token that each replaces. */
  readonly #refreshes = new Map<string, Promise<StoredSignIn | undefined>>();
  /** Where a server of the older transport takes messages. The SDK has checked its origin. */
  #messageUrl: string | undefined;

  constructor(options: SignedFetchOptions) {
    this.#options = options;
  }

  readonly idle = (): Promise<unknown> => Promise.allSettled(this.#refreshes.values());

  readonly fetch: Fetch = async (input, init) => {
    const { settings, isSse } = this.#options;
    const { href } = new URL(input);
    if (isSse && init?.method === "POST") this.#messageUrl ??= href;
    if (href !== this.#messageUrl && !isSameServer(href, settings.url.href)) return this.#redirected(href, init);

    let signIn = currentSignIn(settings);
    // Saying goodbye is not worth a refresh.
    if (init?.method === "DELETE") return this.#send(href, init, signIn);
    let failure: Error | undefined;
    const renew = async (): Promise<void> => {
      signIn = await this.#refresh(signIn?.tokens?.access ?? "").catch((error: Error) => ((failure = error), signIn));
    };

    // If this fails, the old token may still do.
    if (signIn?.tokens?.refresh && Date.parse(signIn.refreshAt ?? "") <= Date.now()) await renew();
    let response = await this.#send(href, init, signIn);
    const refused = signIn?.tokens?.access;
    if (response.status === 401 && refused && !failure) {
      await renew();
      if (signIn?.tokens && !failure && (signIn.tokens.refresh || signIn.tokens.access !== refused)) {
        await response.body?.cancel();
        response = await this.#send(href, init, signIn);
      }
    }

    const refusal = await this.#refusalIn(response, failure);
    if (!refusal) return response;
    await response.body?.cancel();
    throw refusal;
  };

  #send(url: string, init: RequestInit | undefined, signIn: StoredSignIn | undefined): Promise<Response> {
    const { fetch, secrets } = this.#options;
    if (!signIn?.tokens) return fetch(url, init);
    for (const token of Object.values(signIn.tokens)) secrets.add(token);
    const headers = new Headers(init?.headers);
    headers.set("authorization", `Bearer ${signIn.tokens.access}`);
    return fetch(url, { ...init, headers: [...headers] });
  }

  async #redirected(url: string, init: RequestInit | undefined): Promise<Response> {
    const response = await this.#options.fetch(url, init);
    if (response.status !== 401) return response;
    await response.body?.cancel();
    throw new Error(
      `It redirects to ${url}, which answered HTTP 401. A token goes only to the set's "url", so put that there.`,
    );
  }

  #refresh(stale: string): Promise<StoredSignIn | undefined> {
    const { settings, fetch, env } = this.#options;
    const refreshing =
      this.#refreshes.get(stale) ??
      import("./refresh.ts")
        .then(({ refresh }) => refresh(settings, stale, fetch, env))
        .finally(() => this.#refreshes.delete(stale));
    this.#refreshes.set(stale, refreshing);
    return refreshing;
  }

  /** `failure` is why the token could not be renewed. */
  async #refusalIn(response: Response, failure: Error | undefined): Promise<Error | undefined> {
    const { set, url, signIns } = this.#options.settings;
    const needed = (why: string): Error => new SignInNeeded(`${why} The operator must run: crystal-tools login ${set}`);
    if (response.status === 401) {
      if (failure) return failure instanceof SignInNeeded ? needed(failure.message) : failure;
      // This throws if the file cannot be read, which a login would not mend.
      if (signIns.read(url.href)) return needed("The sign-in to the MCP server has ended (HTTP 401).");
      return needed('The MCP server answered HTTP 401. It wants a sign-in, or else a token in "headers".');
    }

    const { error, scope } = response.status === 403 ? extractWWWAuthenticateParams(response) : {};
    if (error !== "insufficient_scope") return undefined;
    await signIns.update(url.href, async (stored) => {
      const signIn = stored as StoredSignIn | undefined;
      return signIn && { ...signIn, lacking: computeScopeUnion(signIn.lacking, scope) };
    });
    return needed(`The MCP server wants more scopes than the sign-in has${scope ? `: ${scope}` : ""}.`);
  }
}

/** Many servers redirect to their own URL with a slash at its end. */
function isSameServer(one: string, other: string): boolean {
  const bare = (href: string): string => href.replace(/\/?(?=[?#]|$)/, "");
  return bare(one) === bare(other);
}
