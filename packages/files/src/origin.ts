import type { IncomingHttpHeaders } from "node:http";

/** Whether a host name or address, with or without the brackets of a URL, means this machine alone. @internal */
export function isLoopback(hostname: string): boolean {
  return /^(localhost|(::ffff:)?127(\.\d{1,3}){3}|::1|\[::1\])$/i.test(hostname);
}

/**
 * Why a request may have come from someone else's web page, in the browser of a user who can reach this server.
 * `publicUrl` is its address in front of a proxy.
 */
export function foreignHeader(
  { host, origin }: IncomingHttpHeaders,
  onLoopback: boolean,
  publicUrl?: string,
): string | undefined {
  const own = /^[\w.:[\]-]+$/.test(host ?? "") ? URL.parse(`http://${host}`) : null;
  const outside = publicUrl === undefined ? undefined : new URL(publicUrl);
  // A page can point its own name at 127.0.0.1. Its requests then have an Origin that agrees with their Host.
  if (!own || (onLoopback && !isLoopback(own.hostname) && own.hostname !== outside?.hostname)) {
    return "The Host header does not name this server. On a loopback address, a proxy in front must send localhost.";
  }
  // Behind a gateway the scheme may be https, which also changes the default port.
  const isOwn = [undefined, own.origin, URL.parse(`https://${host}`)?.origin, outside?.origin].includes(origin);
  return isOwn ? undefined : "The Origin header is not this server's own.";
}

export function bearerOf({ authorization = "" }: IncomingHttpHeaders): string | undefined {
  return /^Bearer +(\S+)$/i.exec(authorization)?.[1];
}
