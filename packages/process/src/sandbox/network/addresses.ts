import { BlockList, isIP } from "node:net";

/** Loopback, link-local, and the addresses that the system takes for this machine. IPv4-mapped ones match too. */
const LOCAL = new BlockList();
LOCAL.addSubnet("0.0.0.0", 8);
LOCAL.addSubnet("127.0.0.0", 8);
LOCAL.addSubnet("169.254.0.0", 16);
// Holds :: and ::1, and the old IPv4-compatible spelling.
LOCAL.addSubnet("::", 96, "ipv6");
LOCAL.addSubnet("fe80::", 10, "ipv6");
// NAT64's spellings of 127/8 and 169.254/16, and the IPv6 twin of EC2's link-local services.
LOCAL.addSubnet("64:ff9b::7f00:0", 104, "ipv6");
LOCAL.addSubnet("64:ff9b::a9fe:0", 112, "ipv6");
LOCAL.addSubnet("fd00:ec2::", 64, "ipv6");

export function isLocalAddress(address: string): boolean {
  const family = isIP(address);
  return family === 0 || LOCAL.check(address, family === 4 ? "ipv4" : "ipv6");
}

/** The addresses that a URL's `hostname` stands for, if it plainly means loopback, and otherwise none. */
export function loopbackAddresses(hostname: string): string[] {
  if (/(^|\.)localhost\.?$/.test(hostname) || hostname === "[::]") return ["127.0.0.1", "[::1]"];
  if (hostname === "0.0.0.0") return ["127.0.0.1"];
  return /^(127(\.\d+){3}|\[::1\])$/.test(hostname) ? [hostname] : [];
}
