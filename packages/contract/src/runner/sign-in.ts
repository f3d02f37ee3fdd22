/** What a runner keeps of a sign-in, which may have any other JSON members. Without `tokens` the user is signed out. */
export interface SignIn {
  readonly issuer: string;
  /** The host redacts each value, as it does a secret. */
  readonly tokens?: Readonly<Record<string, string>>;
}

/** The home's sign-ins, by the URL of their server. Both methods fail if the file cannot be read. */
export interface SignIns {
  read(url: string): SignIn | undefined;
  /** Stores what `change` gives, or removes the sign-in for nothing. No other process changes it meanwhile. */
  update(url: string, change: (current: SignIn | undefined) => Promise<SignIn | undefined>): Promise<void>;
}

/** The person who signs in. */
export interface SignInUser {
  /** Asks them to visit the address. Call `paste` with a redirect that they bring back by hand. It may say what is wrong. */
  visit(address: string, paste: (redirect: string) => string | undefined): void;
  readonly signal?: AbortSignal;
}
