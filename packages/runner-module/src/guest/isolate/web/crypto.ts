import { copyOfBytes } from "../bytes.ts";
import { ask } from "../host.ts";
import { withMissingMembers } from "../missing.ts";

type Algorithm = string | { readonly name: string; readonly hash?: Algorithm };

export function fillRandom<View extends ArrayBufferView>(view: View): View {
  new Uint8Array(view.buffer, view.byteOffset, view.byteLength).set(ask<Uint8Array>("randomBytes", view.byteLength));
  return view;
}

/** The Web Crypto API, as far as hashes, HMAC and random values. */
export function createWebCrypto(): object {
  const keys = new WeakMap<object, { readonly hash: string; readonly secret: Uint8Array }>();
  const nameOf = (algorithm: Algorithm = ""): string => (typeof algorithm === "string" ? algorithm : algorithm.name);

  function sign(key: object, data: unknown): Uint8Array {
    const known = keys.get(key);
    if (!known) throw new TypeError("The key must come from crypto.subtle.importKey.");
    return ask("digest", known.hash, known.secret, [copyOfBytes(data)]);
  }

  const subtle = {
    digest: async (algorithm: Algorithm, data: unknown) =>
      ask<Uint8Array>("digest", nameOf(algorithm), undefined, [copyOfBytes(data)]).buffer,
    async importKey(format: string, secret: unknown, algorithm: Algorithm, extractable: boolean, usages: string[]) {
      if (format !== "raw" || typeof algorithm === "string" || algorithm.name.toUpperCase() !== "HMAC") {
        throw new DOMException("An isolate imports only raw HMAC keys.", "NotSupportedError");
      }
      const hash = nameOf(algorithm.hash);
      const key = { type: "secret", algorithm: { name: "HMAC", hash: { name: hash } }, extractable, usages };
      keys.set(key, { hash, secret: copyOfBytes(secret) });
      return key;
    },
    sign: async (_: Algorithm, key: object, data: unknown) => sign(key, data).buffer,
    async verify(_: Algorithm, key: object, signature: unknown, data: unknown) {
      const [expected, given] = [sign(key, data), copyOfBytes(signature)];
      return expected.length === given.length && ask<boolean>("timingSafeEqual", expected, given);
    },
  };
  return {
    getRandomValues: fillRandom,
    randomUUID: () => ask("randomUUID"),
    subtle: withMissingMembers("crypto.subtle", subtle),
  };
}
