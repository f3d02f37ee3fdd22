import { type DeclaredSecret, maySendSecret, type RequestHead, type StandIns } from "@crystal-tools/contract/runner";
import { isHeaderValue } from "@crystal-tools/manifest/toml";

const STEM_BYTES = 16;
const ENDING_BYTES = 4;

/**
 * What one set holds in place of one secret. Its ending changes with the value, which restarts whatever holds it. Any
 * ending stands for the value as it is now, so a call that is under way is not cut off.
 */
export class StandIn {
  readonly #stem = `standin${randomHex(STEM_BYTES)}`;
  readonly #pattern = new RegExp(`${this.#stem}[\\da-f]{${ENDING_BYTES * 2}}`, "g");
  #last: { readonly value: string | undefined; readonly text: string } | undefined;

  textFor(value: string | undefined): string {
    if (!this.#last || this.#last.value !== value) this.#last = { value, text: this.#stem + randomHex(ENDING_BYTES) };
    return this.#last.text;
  }

  replaceIn(text: string, replacement: () => string): string {
    return text.replace(this.#pattern, replacement);
  }
}

/** All the stand-ins of one host. Each is the same for as long as the host runs, and no other set's. */
export class HostStandIns {
  readonly #all = new Map<string, StandIn>();

  of(manifestFile: string, { name, from }: DeclaredSecret): StandIn {
    const key = [manifestFile, name, from].join("\0");
    const standIn = this.#all.get(key) ?? new StandIn();
    this.#all.set(key, standIn);
    return standIn;
  }

  /** Absent if there are no such secrets. */
  forSet(
    manifestFile: string,
    secrets: readonly DeclaredSecret[],
    lookUp: (secret: DeclaredSecret) => string | undefined,
  ): StandIns | undefined {
    if (secrets.length === 0) return undefined;
    return standInsFor(
      secrets.map((secret) => ({ secret, standIn: this.of(manifestFile, secret), value: () => lookUp(secret) })),
    );
  }
}

export interface BoundSecret {
  readonly secret: DeclaredSecret;
  readonly standIn: StandIn;
  readonly value: () => string | undefined;
}

/** The one statement of where a value is put in. */
export function standInsFor(bound: readonly BoundSecret[]): StandIns {
  const sentTo = (origin: URL): BoundSecret[] => bound.filter(({ secret }) => maySendSecret(secret, origin));
  return {
    covers: (origin) => sentTo(origin).length > 0,
    fill: (origin, head) => sentTo(origin).reduce(fill, head),
    conceal: (headers) => bound.reduce(conceal, headers),
  };
}

function fill({ target, headers }: RequestHead, bound: BoundSecret): RequestHead {
  const named = ["authorization", ...bound.secret.headers.map((name) => name.toLowerCase())];
  return {
    target: fillQuery(target, bound),
    headers: headers.map(([name, text]) => [name, named.includes(name.toLowerCase()) ? fillHeader(text, bound) : text]),
  };
}

function fillHeader(text: string, bound: BoundSecret): string {
  // A header's characters travel as single bytes.
  const bytes = (): string => Buffer.from(valueOf(bound)).toString("latin1");
  const [, scheme, encoded] = /^(basic +)([\w+/-]+=*)$/i.exec(text) ?? [];
  if (encoded) {
    const login = Buffer.from(encoded, "base64").toString("latin1");
    const filled = bound.standIn.replaceIn(login, bytes);
    if (filled !== login) return scheme + Buffer.from(filled, "latin1").toString("base64");
  }
  return bound.standIn.replaceIn(text, () => {
    // An HTTP client's own refusal would quote the value.
    if (isHeaderValue(valueOf(bound))) return bytes();
    throw new Error(`The secret ${bound.secret.from} holds a line break or a control character. ${howToSet(bound)}`);
  });
}

function fillQuery(target: string, bound: BoundSecret): string {
  const start = target.indexOf("?") + 1;
  if (start === 0 || bound.secret.query.length === 0) return target;
  // A server may also end a parameter at either of the last two.
  const query = target.slice(start).replace(/(?<=^|&)([^&=]*=)([^&;#]*)/g, (pair, name: string, text: string) => {
    const parsed = new URLSearchParams(name);
    if (!bound.secret.query.some((wanted) => parsed.has(wanted))) return pair;
    return name + bound.standIn.replaceIn(text, () => encodeURIComponent(valueOf(bound)));
  });
  return target.slice(0, start) + query;
}

/** A redirect, or a link to the next page, repeats the query as a matter of course. */
function conceal(headers: RequestHead["headers"], { secret, standIn, value }: BoundSecret): RequestHead["headers"] {
  const real = secret.query.length > 0 && value();
  if (!real) return headers;
  const hide = (text: string): string => text.replaceAll(`=${encodeURIComponent(real)}`, `=${standIn.textFor(real)}`);
  return headers.map(([name, text]) => [name, /^((content-)?location|link)$/i.test(name) ? hide(text) : text]);
}

function valueOf(bound: BoundSecret): string {
  const value = bound.value();
  if (value === undefined) throw new Error(`The secret ${bound.secret.from} has no value now. ${howToSet(bound)}`);
  return value;
}

function howToSet({ secret }: BoundSecret): string {
  return `The operator can run: crystal-tools secrets set ${secret.from}`;
}

function randomHex(bytes: number): string {
  return Buffer.from(crypto.getRandomValues(new Uint8Array(bytes))).toString("hex");
}
