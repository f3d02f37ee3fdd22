import { isIPv4, isIPv6, type Socket } from "node:net";

const VERSION = 5;
const NO_LOGIN = 0;
const PASSWORD = 2;
const CONNECT = 1;
const [IPV4, NAME, IPV6] = [1, 3, 4];

const FAILURES: Readonly<Record<number, string>> = {
  2: "its rules do not allow it",
  3: "the network is unreachable",
  4: "the host is unreachable",
  5: "the connection was refused",
  6: "the attempt timed out",
};

/**
 * Asks a SOCKS5 proxy (RFC 1928 and 1929) to join `socket` to a server, and reads nothing past its answer. Undici's
 * client cannot hand over the socket, and this code must also be small enough for a module's own process.
 */
export async function socksConnect(
  socket: Socket,
  { host, port }: { host: string; port: number },
  login: readonly string[] | undefined,
): Promise<void> {
  socket.write(Buffer.from([VERSION, ...counted(login ? [NO_LOGIN, PASSWORD] : [NO_LOGIN])]));
  const [version, method] = await read(socket, 2);
  if (version !== VERSION) throw new Error("The proxy does not speak SOCKS5.");
  if (login && method === PASSWORD) {
    socket.write(Buffer.from([1, ...login.flatMap((part) => counted(Buffer.from(part)))]));
    if ((await read(socket, 2))[1] !== 0) throw new Error("The SOCKS proxy refused the user name or the password.");
  } else if (method !== NO_LOGIN) {
    throw new Error("The SOCKS proxy wants a login, as in socks5://user:password@proxy.example.com");
  }

  socket.write(Buffer.from([VERSION, CONNECT, 0, ...destination(host), port >> 8, port & 0xff]));
  const [, reply = 0, , type] = await read(socket, 4);
  if (reply !== 0) throw new Error(`The SOCKS proxy did not reach ${host}:${port}: ${FAILURES[reply] ?? "it failed"}.`);
  const addressLength = type === NAME ? (await read(socket, 1)).readUInt8() : type === IPV4 ? 4 : 16;
  await read(socket, addressLength + 2);
}

function destination(host: string): number[] {
  if (isIPv4(host)) return [IPV4, ...host.split(".").map(Number)];
  if (!isIPv6(host)) return [NAME, ...counted(Buffer.from(host))];
  const [before = "", after = ""] = host.split("::").map((half) => half.replace(/\w+:?/g, hexGroup));
  return [IPV6, ...Buffer.from(before + after.padStart(32 - before.length, "0"), "hex")];
}

const hexGroup = (group: string): string => group.replace(":", "").padStart(4, "0");

function counted(bytes: Buffer | number[]): number[] {
  if (bytes.length > 255) throw new Error("SOCKS takes at most 255 bytes for a host, a user name or a password.");
  return [bytes.length, ...bytes];
}

function read(socket: Socket, length: number): Promise<Buffer> {
  const { promise, resolve, reject } = Promise.withResolvers<Buffer>();
  const hungUp = (): void => reject(socket.errored ?? new Error("The SOCKS proxy hung up."));
  const attempt = (): void => {
    const bytes: Buffer | null = socket.read(length);
    if (bytes?.length === length) resolve(bytes);
    else if (bytes || !socket.readable) hungUp();
  };
  socket.on("readable", attempt).on("end", hungUp).on("close", hungUp);
  attempt();
  return promise.finally(() => socket.off("readable", attempt).off("end", hungUp).off("close", hungUp));
}
