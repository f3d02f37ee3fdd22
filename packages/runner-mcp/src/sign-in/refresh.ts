import { describeError } from "@crystal-tools/contract/adapter";
import type { Environment } from "@crystal-tools/contract/runner";
import type { Fetch } from "@crystal-tools/network";
import {
  type AuthorizationServerMetadata,
  OAuthError,
  OAuthErrorCode,
  type OAuthTokens,
  refreshAuthorization,
} from "@modelcontextprotocol/client";
import { SignInNeeded } from "../client/errors.ts";
import { issuerFetch } from "./issuer-fetch.ts";
import { clientSecretFor, type SignInSettings } from "./settings.ts";
import { type StoredSignIn, withTokens } from "./stored.ts";

/** Less than the time for which others wait at the lock. No call can cut it short, since that would lose the new token. */
const TIMEOUT_MS = 25_000;

/**
 * Replaces the access token `stale`, unless another process has. An issuer may end the whole sign-in when a refresh
 * token is spent twice, so this locks, reads again, refreshes and stores, and only then gives the sign-in.
 */
export async function refresh(
  settings: SignInSettings,
  stale: string,
  fetch: Fetch,
  env: Environment,
): Promise<StoredSignIn | undefined> {
  let now: StoredSignIn | undefined;
  await settings.signIns.update(settings.url.href, async (stored) => {
    now = stored as StoredSignIn | undefined;
    if (now?.tokens?.access !== stale || !now.tokens.refresh) return now;
    const named = settings.clientId === now.clientId ? clientSecretFor(settings, now.tokenEndpoint, env) : undefined;
    const issued = await askIssuer(now, now.tokens.refresh, now.tokens.client ?? named, fetch);
    // The scopes stay, for the next login to ask for.
    now = issued ? withTokens(now, issued, now.tokens.client) : { ...now, tokens: undefined, refreshAt: undefined };
    return now;
  });
  return now;
}

/** Gives nothing if the issuer says that the sign-in is over. Any other failure rejects, and so keeps the sign-in. */
async function askIssuer(
  { issuer, tokenEndpoint, clientId, authMethod, resource }: StoredSignIn,
  refreshToken: string,
  clientSecret: string | undefined,
  fetch: Fetch,
): Promise<OAuthTokens | undefined> {
  const send = issuerFetch(fetch, AbortSignal.timeout(TIMEOUT_MS));
  try {
    return await refreshAuthorization(issuer, {
      metadata: {
        token_endpoint: tokenEndpoint,
        token_endpoint_auth_methods_supported: [authMethod],
      } as AuthorizationServerMetadata,
      clientInformation: { client_id: clientId, client_secret: clientSecret },
      refreshToken,
      resource,
      async fetchFn(input, init) {
        const response = await send(input, init);
        if (response.status < 500 && response.status !== 429) return response;
        await response.body?.cancel();
        throw new Error(`HTTP ${response.status}`);
      },
    });
  } catch (error) {
    const code = error instanceof OAuthError ? error.code : undefined;
    if (code === OAuthErrorCode.InvalidGrant) return undefined;
    if (code && code !== OAuthErrorCode.ServerError && code !== OAuthErrorCode.TemporarilyUnavailable) {
      throw new SignInNeeded(`${issuer} refused to renew the sign-in (${code}).`);
    }
    throw new Error(`The sign-in is kept, but ${issuer} could not renew it just now: ${describeError(error)}`);
  }
}
