import {
  type DeclaredSecret,
  type Environment,
  maySendSecret,
  type SetSource,
  type SignIns,
} from "@crystal-tools/contract/runner";
import type { Fields } from "@crystal-tools/manifest";
import type { StoredSignIn } from "./stored.ts";

/** A set's `oauth`, and where its sign-in is kept. */
export interface SignInSettings {
  readonly set: string;
  readonly url: URL;
  readonly signIns: SignIns;
  readonly clientId: string | undefined;
  readonly clientSecret: DeclaredSecret | undefined;
  readonly scopes: readonly string[] | undefined;
  readonly port: number | undefined;
}

/** Gives nothing for a set that never uses a sign-in. */
export function readSignInSettings(
  fields: Fields,
  { name, signIns, secrets }: SetSource,
  url: URL,
  hasOwnToken: boolean,
): SignInSettings | undefined {
  const oauth = fields.section("oauth", ["clientId", "clientSecret", "scopes", "port"]);
  const written = {
    clientId: oauth?.string("clientId") || undefined,
    clientSecret: oauth?.string("clientSecret"),
    scopes: oauth?.strings("scopes"),
    port: oauth?.integer("port", 1, 65_535),
  };
  // What is written is not repeated, since it may be the secret itself.
  if (written.clientSecret !== undefined && !/^[A-Za-z_]\w*$/.test(written.clientSecret)) {
    const message = "Write the name of a secret, such as TRACKER_CLIENT_SECRET, and never its value.";
    fields.error(fields.at("oauth", "clientSecret"), "wrong-value", message);
  } else if (written.clientSecret && !written.clientId) {
    fields.error(fields.at("oauth", "clientId"), "missing-field", "Give the id of the client whose secret that is.");
  }
  if (oauth && hasOwnToken) {
    const message = "Ignored. A set with its own Authorization header never uses a sign-in.";
    fields.report({ level: "warning", code: "misplaced-field", message, at: fields.at("oauth") });
  }
  const clientSecret = secrets?.find((secret) => secret.name === written.clientSecret);
  return signIns && !hasOwnToken ? { set: name, url, signIns, ...written, clientSecret } : undefined;
}

/** The value of `oauth.clientSecret`. Throws if its `hosts` do not let it go to this token endpoint. */
export function clientSecretFor(
  { clientSecret }: SignInSettings,
  endpoint: string,
  env: Environment,
): string | undefined {
  if (!clientSecret) return undefined;
  const url = new URL(endpoint);
  if (maySendSecret(clientSecret, url)) return env[clientSecret.name];
  throw new Error(`The "hosts" of ${clientSecret.name} do not let it go to the issuer, at ${url.origin}.`);
}

/** The sign-in, if it has tokens. A file that cannot be read gives none, since the server may not want any. */
export function currentSignIn({ signIns, url }: SignInSettings): StoredSignIn | undefined {
  try {
    const stored = signIns.read(url.href) as StoredSignIn | undefined;
    return stored?.tokens && stored;
  } catch {
    return undefined;
  }
}
