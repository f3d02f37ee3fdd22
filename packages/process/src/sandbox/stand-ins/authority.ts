// The library's injector needs this loaded first.
import "reflect-metadata";
import { KeyObject, randomUUID, type webcrypto } from "node:crypto";
import { isIP } from "node:net";
import { createSecureContext, type SecureContext } from "node:tls";
import * as x509 from "@peculiar/x509";

const ALGORITHM = { name: "ECDSA", namedCurve: "P-256", hash: "SHA-256" };
const DAY_MS = 86_400_000;
/** The most that macOS accepts for a server's certificate. */
const VALID_DAYS = 825;
/** Under a `*.domain`, a tool could name new hosts for ever. */
const MOST_KEPT = 256;

/** Vouches for the proxy to sandboxed programs. Its key cannot be exported, and ends with this process. */
export interface Authority {
  /** Its certificate, in PEM. */
  readonly certificate: string;
  /** Takes a name, or an address without brackets. */
  contextFor(host: string): Promise<SecureContext>;
}

let made: Promise<Authority> | undefined;

export function authority(): Promise<Authority> {
  made ??= createAuthority();
  return made;
}

async function createAuthority(): Promise<Authority> {
  const [own, server] = await Promise.all([createKeys(false), createKeys(true)]);
  const key = KeyObject.from(server.privateKey).export({ type: "pkcs8", format: "pem" });
  // Python's strict checks want the key usages and both key identifiers.
  const root = await x509.X509CertificateGenerator.createSelfSigned({
    ...validity(),
    name: `CN=crystal-tools sandbox ${randomUUID()}`,
    keys: own,
    extensions: [
      new x509.BasicConstraintsExtension(true, 0, true),
      new x509.KeyUsagesExtension(x509.KeyUsageFlags.keyCertSign, true),
      await x509.SubjectKeyIdentifierExtension.create(own.publicKey),
    ],
  });

  async function issue(host: string): Promise<SecureContext> {
    const certificate = await x509.X509CertificateGenerator.create({
      ...validity(),
      subject: "O=crystal-tools sandbox",
      issuer: root.subjectName,
      publicKey: server.publicKey,
      signingKey: own.privateKey,
      extensions: [
        new x509.BasicConstraintsExtension(false, undefined, true),
        new x509.KeyUsagesExtension(x509.KeyUsageFlags.digitalSignature, true),
        new x509.ExtendedKeyUsageExtension([x509.ExtendedKeyUsage.serverAuth]),
        new x509.SubjectAlternativeNameExtension([{ type: isIP(host) ? "ip" : "dns", value: host }]),
        await x509.SubjectKeyIdentifierExtension.create(server.publicKey),
        await x509.AuthorityKeyIdentifierExtension.create(own.publicKey),
      ],
    });
    return createSecureContext({ key, cert: certificate.toString("pem") });
  }

  const issued = new Map<string, Promise<SecureContext>>();
  return {
    certificate: root.toString("pem"),
    contextFor(host) {
      if (issued.size > MOST_KEPT) issued.clear();
      const context = issued.get(host) ?? issue(host);
      issued.set(host, context);
      return context;
    },
  };
}

function createKeys(isExportable: boolean): Promise<webcrypto.CryptoKeyPair> {
  return crypto.subtle.generateKey(ALGORITHM, isExportable, ["sign", "verify"]);
}

function validity(): { notBefore: Date; notAfter: Date; signingAlgorithm: typeof ALGORITHM } {
  const start = Date.now() - DAY_MS;
  return { notBefore: new Date(start), notAfter: new Date(start + VALID_DAYS * DAY_MS), signingAlgorithm: ALGORITHM };
}
