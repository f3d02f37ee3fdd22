import type { SignIn } from "@crystal-tools/contract/runner";
import type { OAuthTokens } from "@modelcontextprotocol/client";

/** One entry of `sign-ins.json`. It has all that a refresh needs, so that a server cannot send one elsewhere. */
export interface StoredSignIn extends SignIn {
  readonly tokenEndpoint: string;
  readonly clientId: string;
  /** How the client proves itself at the token endpoint. */
  readonly authMethod: string;
  readonly resource?: string;
  readonly signedInAt: string;
  /** Granted, and parted by spaces. */
  readonly scope?: string;
  /** Scopes that a call lacked, for the next `login` to ask for. */
  readonly lacking?: string;
  /** When to refresh, a little before the access token expires. */
  readonly refreshAt?: string;
  /** `client` is the secret that a registration gave. One that a set names is never kept here. */
  readonly tokens?: { readonly access: string; readonly refresh?: string; readonly client?: string };
}

/** A token is replaced this long before it expires, or a tenth of its life if that is less. */
const EARLY_SECONDS = 30;

export function withTokens(signIn: StoredSignIn, issued: OAuthTokens, client: string | undefined): StoredSignIn {
  const { access_token: access, refresh_token: refresh, expires_in: life = 0, scope } = issued;
  const due = new Date(Date.now() + (life - Math.min(EARLY_SECONDS, life / 10)) * 1000);
  return {
    ...signIn,
    scope: scope || signIn.scope,
    refreshAt: life > 0 ? (due.toJSON() ?? undefined) : undefined,
    tokens: { access, ...(refresh && { refresh }), ...(client && { client }) },
  };
}
