import type { Environment, SignInUser } from "@crystal-tools/contract/runner";
import type { Fetch } from "@crystal-tools/network";
import {
  auth,
  computeScopeUnion,
  isHttpsUrl,
  type OAuthClientInformationMixed,
  type OAuthClientProvider,
  type OAuthServerInfo,
  type OAuthTokens,
  selectClientAuthMethod,
  validateAuthorizationResponseIssuer,
} from "@modelcontextprotocol/client";
import { untilAborted } from "../client/until-aborted.ts";
import { requireSecure } from "./issuer-fetch.ts";
import { awaitRedirect } from "./redirect.ts";
import { clientSecretFor, type SignInSettings } from "./settings.ts";
import { type StoredSignIn, withTokens } from "./stored.ts";

export interface Authorization {
  readonly settings: SignInSettings;
  readonly discovered: OAuthServerInfo;
  /** What the server's challenge asked for. */
  readonly challengeScope: string | undefined;
  readonly env: Environment;
  readonly fetch: Fetch;
  readonly user: SignInUser;
  readonly signal: AbortSignal;
}

/** Takes the user through the SDK's authorization code flow, with nothing kept from an earlier one but its scopes. */
export async function authorize(options: Authorization): Promise<StoredSignIn> {
  const { settings, discovered, fetch: fetchFn, user, signal } = options;
  const { authorizationServerUrl, authorizationServerMetadata: metadata, resourceMetadata } = discovered;
  const issuer = metadata?.issuer ?? authorizationServerUrl;
  const methods = metadata?.token_endpoint_auth_methods_supported;
  const tokenEndpoint = metadata?.token_endpoint ?? new URL("/token", authorizationServerUrl).href;
  requireSecure(new URL(tokenEndpoint));
  const named = namedClient(options, clientSecretFor(settings, tokenEndpoint, options.env));
  using redirect = await awaitRedirect(settings.port);

  let client: OAuthClientInformationMixed | undefined = named && { ...named, issuer };
  let verifier = "";
  let address: URL | undefined;
  let issued: OAuthTokens | undefined;
  const provider: OAuthClientProvider = {
    redirectUrl: redirect.url,
    clientMetadata: {
      client_name: "crystal-tools",
      redirect_uris: [redirect.url],
      grant_types: ["authorization_code", "refresh_token"],
      response_types: ["code"],
      token_endpoint_auth_method: !methods || methods.includes("none") ? "none" : undefined,
    },
    state: () => redirect.state,
    // The scopes are chosen here, so that an empty list in the set asks for none.
    discoveryState: () => ({
      ...discovered,
      resourceMetadata: resourceMetadata && { ...resourceMetadata, scopes_supported: undefined },
    }),
    clientInformation: () => client,
    saveClientInformation: (registered) => void (client = registered),
    tokens: () => undefined,
    saveTokens: (tokens) => void (issued = tokens),
    codeVerifier: () => verifier,
    saveCodeVerifier: (made) => void (verifier = made),
    redirectToAuthorization: (url) => void (address = url),
    sdkLogger: {},
  };

  const flow = { serverUrl: settings.url, scope: scopeFor(options, issuer), fetchFn };
  await auth(provider, flow);
  if (!address) throw new Error("The issuer gave no address to visit.");
  user.visit(requireSecure(address).href, redirect.take);

  const answer = await untilAborted(redirect.answer, signal);
  const iss = answer.get("iss") ?? undefined;
  const issParameterSupported = metadata?.authorization_response_iss_parameter_supported === true;
  // Before its error is believed, too.
  validateAuthorizationResponseIssuer({ iss, expectedIssuer: metadata?.issuer, issParameterSupported });
  const authorizationCode = answer.get("code");
  if (!authorizationCode) {
    const why = [answer.get("error") || "no code", answer.get("error_description")].filter(Boolean).join(": ");
    throw new Error(`${issuer} refused the sign-in (${why}).`);
  }
  await auth(provider, { ...flow, authorizationCode, iss });
  if (!issued || !client) throw new Error("The issuer gave no token.");

  const signIn = {
    issuer,
    tokenEndpoint,
    clientId: client.client_id,
    authMethod: selectClientAuthMethod(client, methods ?? []),
    resource: address.searchParams.get("resource") ?? undefined,
    signedInAt: new Date().toISOString(),
    scope: address.searchParams.get("scope") ?? undefined,
  };
  return withTokens(signIn, issued, named ? undefined : client.client_secret);
}

/** Gives nothing where a client is to be registered. */
function namedClient(
  { settings, discovered }: Authorization,
  clientSecret: string | undefined,
): OAuthClientInformationMixed | undefined {
  const { clientId } = settings;
  const metadata = discovered.authorizationServerMetadata;
  const canRegister = !metadata || metadata.registration_endpoint !== undefined;
  if (!clientId && !canRegister) {
    throw new Error('The issuer lets no client register itself. Make one there, and give its id in "oauth.clientId".');
  }
  const isUnreadDocument = isHttpsUrl(clientId) && !clientSecret && !metadata?.client_id_metadata_document_supported;
  return clientId && !(isUnreadDocument && canRegister)
    ? { client_id: clientId, client_secret: clientSecret }
    : undefined;
}

function scopeFor({ settings, discovered, challengeScope }: Authorization, issuer: string): string | undefined {
  const earlier = settings.signIns.read(settings.url.href) as StoredSignIn | undefined;
  const wanted =
    settings.scopes?.join(" ") ?? challengeScope ?? discovered.resourceMetadata?.scopes_supported?.join(" ");
  return computeScopeUnion(wanted, earlier?.issuer === issuer ? earlier.scope : undefined, earlier?.lacking);
}
