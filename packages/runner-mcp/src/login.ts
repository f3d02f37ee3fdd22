import { describeError } from "@crystal-tools/contract/adapter";
import { environmentOf, type OpenContext, type SignInUser } from "@crystal-tools/contract/runner";
import { fetchForSecrets } from "@crystal-tools/network/internal";
import { discoverOAuthServerInfo, extractWWWAuthenticateParams } from "@modelcontextprotocol/client";
import { type AskOptions, askServer } from "./ask-server.ts";
import type { Endpoint } from "./endpoint/endpoint.ts";
import { authorize } from "./sign-in/authorize.ts";
import { issuerFetch, requireSecure } from "./sign-in/issuer-fetch.ts";
import type { SignInSettings } from "./sign-in/settings.ts";

const PATIENCE_MS = 5 * 60_000;

type Challenge = ReturnType<typeof extractWWWAuthenticateParams>;

/** Signs in anew, and stores that. Gives false if the server has no way to sign in, and works without. */
export async function login(
  endpoint: Endpoint,
  settings: SignInSettings,
  ask: AskOptions,
  context: OpenContext,
  user: SignInUser,
): Promise<boolean> {
  const env = environmentOf(context);
  const timeout = AbortSignal.timeout(PATIENCE_MS);
  const signal = AbortSignal.any(user.signal ? [user.signal, timeout] : [timeout]);
  const fetch = issuerFetch(
    fetchForSecrets(env, () => true),
    signal,
  );
  try {
    requireSecure(settings.url);
    const challenge = await challengeOf(endpoint, { ...ask, signal }, context);
    const { resourceMetadataUrl, scope: challengeScope } = challenge ?? {};
    const discovered = await discoverOAuthServerInfo(settings.url, { resourceMetadataUrl, fetchFn: fetch });
    // A server may list its tools for anyone, and want a sign-in only for calls.
    const isPublished = discovered.resourceMetadata || discovered.authorizationServerMetadata;
    if (!challenge && !isPublished) return false;

    const signIn = await authorize({ settings, discovered, challengeScope, env, fetch, user, signal });
    await settings.signIns.update(settings.url.href, async () => signIn);
    return true;
  } catch (error) {
    throw new Error(timeout.aborted ? "No answer came within five minutes." : describeError(error));
  }
}

/** Goes as far as `tools/list` with no token. Gives nothing if the server lets that through. */
async function challengeOf(endpoint: Endpoint, ask: AskOptions, context: OpenContext): Promise<Challenge | undefined> {
  let challenge: Challenge | undefined;
  const launch = await endpoint.prepare(context, (response) => {
    const said = extractWWWAuthenticateParams(response);
    if (response.status === 401 || (response.status === 403 && said.error)) challenge ??= said;
  });
  await askServer(launch, ask, context).catch((error: unknown) => challenge ?? Promise.reject(error));
  return challenge;
}
